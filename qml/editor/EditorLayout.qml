pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

// The map with its docks. Their sizes and pages are remembered.
Splitter {
    id: layout

    required property EditorCommands commands
    required property Editor editor
    required property FileFlow files
    readonly property Preferences preferences: editor.preferences
    readonly property var options: preferences.values
    readonly property bool cramped: width < 1000
    readonly property bool hasSource: editor.document.hasSource
    readonly property string drawerHeight: hasSource ? "sourceHeight" : "drawerHeight"
    readonly property bool sourceIsFaulty: editor.source.faulty

    function focusMap(): void {
        map.forceActiveFocus();
    }

    function showSource(line: int): void {
        commands.showDrawer("text");
        sourcePanel.goTo(line, 1);
    }

    // A game opens with its rules in view.
    onHasSourceChanged: {
        if (hasSource && options.drawer === "")
            commands.showDrawer("text");
    }
    onSourceIsFaultyChanged: if (sourceIsFaulty) commands.showDrawer("text")
    onResizingChanged: {
        if (!resizing && left.visible)
            preferences.set("leftWidth", left.width);
        if (!resizing)
            preferences.set("rightWidth", right.width);
    }
    onVisibleChanged: focusMap()

    Binding { property: "shown"; target: layout.editor.preview; value: layout.options.rightTab === "c64" }
    Connections {
        function onFinding(): void {
            sourcePanel.startSearch();
        }

        target: layout.commands
    }

    Connections {
        function onOpened(): void {
            layout.preferences.set("leftTab", "pack");
        }

        target: layout.editor.pack
    }
    Dock {
        id: left

        SplitView.minimumWidth: 200
        SplitView.preferredWidth: layout.cramped ? 200 : layout.options.leftWidth
        current: layout.options.leftTab
        pages: [["palette", qsTr("Palette")], ["pack", qsTr("Pack")], ["history", qsTr("History")]]
        visible: layout.commands.editing

        onChosen: page => layout.preferences.set("leftTab", page)

        BrushPalette { commands: layout.commands; editor: layout.editor; onDone: layout.focusMap() }
        PackPanel {
            commands: layout.commands
            editor: layout.editor
            files: layout.files

            onLineChosen: line => layout.showSource(line)
        }

        HistoryList { document: layout.editor.document }
    }
    Splitter {
        SplitView.fillWidth: true
        SplitView.minimumWidth: 280
        orientation: Qt.Vertical

        onResizingChanged: if (!resizing) layout.preferences.set(layout.drawerHeight, drawer.height)

        ColumnLayout {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 200
            spacing: 0

            TabStrip { Layout.fillWidth: true; files: layout.files; tabs: layout.editor.tabs }
            MapView {
                id: map

                Layout.fillHeight: true
                Layout.fillWidth: true
                commands: layout.commands
                pen: layout.commands.editing ? layout.editor.pen : null

                onClicking: layout.editor.trails.position = 0

                EdgeHandles {
                    anchors.fill: parent
                    edges: layout.editor.edges
                    visible: layout.commands.editing && layout.editor.toolbox.tool === Toolbox.Edges
                }
                PlaytestOverlay {
                    anchors.fill: parent
                    commands: layout.commands
                    editor: layout.editor
                    inset: map.inset
                    visible: layout.commands.playing
                }
            }
            Timeline {
                Layout.fillWidth: true
                commands: layout.commands
                trails: layout.editor.trails
                visible: layout.commands.editing
            }
        }
        Dock {
            id: drawer

            SplitView.minimumHeight: 90
            SplitView.preferredHeight: layout.options[layout.drawerHeight]
            current: layout.options.drawer
            hasTabs: layout.commands.editing
            pages: Array.of(["problems", qsTr("Problems")], ["solution", qsTr("Solution")],
                ["text", layout.commands.named("text").text])
                .concat(layout.hasSource ? [["sprites", qsTr("Sprite")], ["rules", qsTr("Rules by level")]]
                                         : [["listing", layout.editor.listing.title]])
                .filter(page => page[1] !== "")
            visible: pages.some(page => page[0] === current)
                && (layout.commands.editing || (layout.hasSource && current === "text"))

            onChosen: page => layout.commands.toggleDrawer(page)

            ProblemPanel { problems: layout.editor.problems }
            SolutionPanel { editor: layout.editor }
            Item {
                // Text that is no part of the level comes into view, as when it is recovered.
                TextPanel {
                    anchors.fill: parent
                    document: layout.editor.document
                    visible: !layout.hasSource

                    onIsFaultyChanged: if (isFaulty) layout.preferences.set("drawer", "text")
                }

                SourcePanel {
                    id: sourcePanel

                    anchors.fill: parent
                    commands: layout.commands
                    editor: layout.editor
                    visible: layout.hasSource
                }
            }
            Item {
                ScriptPanel {
                    anchors.fill: parent
                    document: layout.editor.document
                    pane: layout.editor.listing
                    visible: pane.fields.count === 0 && !layout.hasSource
                    onIsRefusedChanged: if (isRefused) layout.preferences.set("drawer", "listing")
                }
                RecordsPanel { anchors.fill: parent; pane: layout.editor.listing; visible: pane.fields.count > 0 }
                SpritePanel { anchors.fill: parent; editor: layout.editor; visible: layout.hasSource }
            }

            RuleTable { editor: layout.editor; onLineChosen: line => layout.showSource(line) }
        }
    }
    Splitter {
        id: right

        SplitView.minimumWidth: 280
        SplitView.preferredWidth: layout.cramped ? 280 : layout.options.rightWidth
        orientation: Qt.Vertical

        onResizingChanged: if (!resizing) layout.preferences.set("verdictHeight", verdictPane.height)

        SidePanel {
            id: verdictPane

            SplitView.minimumHeight: 110
            SplitView.preferredHeight: Math.min(layout.options.verdictHeight,
                (layout.cramped ? 0.4 : 1) * layout.height)

            VerdictPanel {
                editor: layout.editor

                onWatchRequested: moves => {
                    layout.focusMap();
                    layout.editor.playtest.watch(moves);
                }
            }
        }
        Dock {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 110
            current: layout.commands.playing ? (layout.hasSource ? "level" : "c64") : layout.options.rightTab
            hasTabs: layout.commands.editing
            pages: [["level", qsTr("Level")], ["cell", qsTr("Cell")], ["aids", qsTr("Solver")],
                ["c64", layout.editor.preview.misfits.length > 0 ? qsTr("C64 ⚠") : qsTr("C64")]]

            onChosen: page => layout.preferences.set("rightTab", page)

            SidePanel { LevelPanel { editor: layout.editor; onDone: layout.focusMap() } }
            SidePanel { CellPanel { commands: layout.commands; editor: layout.editor } }
            SidePanel { AidsPanel { commands: layout.commands; editor: layout.editor } }
            SidePanel { C64Panel { commands: layout.commands; editor: layout.editor } }
        }
    }
}
