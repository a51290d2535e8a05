pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

// The map with its docks. Their sizes and pages are remembered.
Splitter {
    id: bench

    required property EditorCommands commands
    required property Editor editor
    required property FileFlow files
    readonly property Preferences preferences: editor.preferences
    readonly property var options: preferences.values
    readonly property bool cramped: width < 1000

    function focusMap(): void {
        map.forceActiveFocus();
    }

    onResizingChanged: {
        if (!resizing && left.visible)
            preferences.set("leftWidth", left.width);
        if (!resizing)
            preferences.set("rightWidth", right.width);
    }
    onVisibleChanged: focusMap()

    Connections {
        function onPackOpened(): void {
            bench.preferences.set("leftTab", "pack");
        }

        target: bench.editor.storage
    }
    Dock {
        id: left

        SplitView.minimumWidth: 200
        SplitView.preferredWidth: bench.cramped ? 200 : bench.options.leftWidth
        current: bench.options.leftTab
        pages: [["palette", qsTr("Palette")], ["pack", qsTr("Pack")], ["history", qsTr("History")]]
        visible: bench.commands.editing

        onChosen: page => bench.preferences.set("leftTab", page)

        BrushPalette { commands: bench.commands; editor: bench.editor; onDone: bench.focusMap() }
        PackPanel { commands: bench.commands; editor: bench.editor; files: bench.files }
        HistoryList { document: bench.editor.document }
    }
    Splitter {
        SplitView.fillWidth: true
        SplitView.minimumWidth: 280
        orientation: Qt.Vertical

        onResizingChanged: if (!resizing) bench.preferences.set("drawerHeight", drawer.height)

        ColumnLayout {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 200
            spacing: 0

            TabStrip { Layout.fillWidth: true; files: bench.files; storage: bench.editor.storage }
            MapView {
                id: map

                Layout.fillHeight: true
                Layout.fillWidth: true
                commands: bench.commands
                pen: bench.commands.editing ? bench.editor.pen : null

                onClicking: bench.editor.trails.position = 0

                PlaytestOverlay { anchors.fill: parent; commands: bench.commands; editor: bench.editor; inset: map.inset; visible: bench.commands.playing }
            }
            Timeline { Layout.fillWidth: true; commands: bench.commands; trails: bench.editor.trails; visible: bench.commands.editing }
        }
        Dock {
            id: drawer

            SplitView.minimumHeight: 90
            SplitView.preferredHeight: bench.options.drawerHeight
            current: bench.options.drawer
            pages: Array.of(["problems", qsTr("Problems")], ["text", qsTr("Text")], ["listing", bench.editor.listing.title]).filter(page => page[1] !== "")
            visible: pages.some(page => page[0] === current) && bench.commands.editing

            onChosen: page => bench.commands.toggleDrawer(page)

            ProblemPanel { problems: bench.editor.problems }
            // Text that is no part of the level comes into view, as when it is recovered.
            TextPanel { document: bench.editor.document; onIsFaultyChanged: if (isFaulty) bench.preferences.set("drawer", "text") }
            Item {
                ScriptPanel { anchors.fill: parent; document: bench.editor.document; pane: bench.editor.listing; visible: pane.fields.count === 0; onIsRefusedChanged: if (isRefused) bench.preferences.set("drawer", "listing") }
                RecordsPanel { anchors.fill: parent; pane: bench.editor.listing; visible: pane.fields.count > 0 }
            }
        }
    }
    Splitter {
        id: right

        SplitView.minimumWidth: 280
        SplitView.preferredWidth: bench.cramped ? 280 : bench.options.rightWidth
        orientation: Qt.Vertical

        onResizingChanged: if (!resizing) bench.preferences.set("verdictHeight", verdictPane.height)

        SidePanel {
            id: verdictPane

            SplitView.minimumHeight: 110
            SplitView.preferredHeight: Math.min(bench.options.verdictHeight, bench.cramped ? 0.4 * bench.height : bench.height)

            VerdictPanel {
                editor: bench.editor

                onWatchRequested: moves => {
                    bench.focusMap();
                    bench.editor.playtest.watch(moves);
                }
            }
        }
        Dock {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 110
            current: bench.commands.playing ? "c64" : bench.options.rightTab
            hasTabs: bench.commands.editing
            pages: [["level", qsTr("Level")], ["cell", qsTr("Cell")], ["aids", qsTr("Solver")], ["c64", bench.editor.preview.misfits.length > 0 ? qsTr("C64 ⚠") : qsTr("C64")]]

            onChosen: page => bench.preferences.set("rightTab", page)

            SidePanel { LevelPanel { editor: bench.editor; onDone: bench.focusMap() } }
            SidePanel { CellPanel { commands: bench.commands; editor: bench.editor } }
            SidePanel { AidsPanel { commands: bench.commands; editor: bench.editor } }
            SidePanel { C64Panel { commands: bench.commands; editor: bench.editor } }
        }
    }
}
