import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

ApplicationWindow {
    id: window

    required property Editor editor
    property bool mayClose: false

    color: Theme.panel
    font.pixelSize: 13
    height: 780
    minimumHeight: 520
    minimumWidth: 960
    palette.highlight: Theme.accent
    palette.window: Theme.panel
    title: editor.storage.name + (editor.document.modified ? "*" : "") + " – Tileproof"
    visible: true
    width: 1280

    footer: StatusLine {
        id: status

        editor: window.editor
        onBrowseRequested: step => fileFlow.afterSaving(() => window.editor.storage.browse(step))
    }
    header: TopBar {
        commands: actions
        editor: window.editor
    }

    onClosing: close => {
        fileFlow.finishTyping();
        close.accepted = mayClose || !editor.document.modified;
        if (!close.accepted) {
            fileFlow.afterSaving(() => {
                window.mayClose = true;
                window.close();
            });
        }
    }

    Commands {
        id: actions

        editor: window.editor
        files: fileFlow
        onResizeRequested: resizePrompt.open()
    }
    FileFlow {
        id: fileFlow

        editor: window.editor
        onFinishTyping: map.forceActiveFocus()
    }
    ResizePrompt { id: resizePrompt; document: window.editor.document }
    Connections {
        function onNoticed(message: string): void {
            status.flash(message, false);
        }

        target: window.editor.storage
    }
    Connections {
        function onObjected(reason: string): void {
            status.flash(reason, true);
        }

        target: window.editor.toolbox
    }
    Connections {
        function onRefusedToStart(reason: string): void {
            status.flash(reason, true);
        }

        target: window.editor.playtest
    }
    RowLayout {
        anchors.fill: parent
        spacing: 0

        BrushPalette {
            Layout.fillHeight: true
            Layout.preferredWidth: 244
            editor: window.editor
            visible: actions.editing
        }
        MapView {
            id: map

            Layout.fillHeight: true
            Layout.fillWidth: true
            editor: window.editor

            PlayOverlay {
                anchors.fill: parent
                commands: actions
                editor: window.editor
                visible: actions.playing
            }
        }
        SidePanel {
            Layout.fillHeight: true
            Layout.preferredWidth: 296

            VerdictPanel {
                verdict: window.editor.verdict
                onWatchRequested: moves => {
                    map.forceActiveFocus();
                    window.editor.playtest.watch(moves);
                }
            }
            RowLayout {
                id: tabs

                property bool prefersC64: false
                readonly property bool showsC64: prefersC64 || actions.playing

                spacing: 2

                FlatButton {
                    chosen: !tabs.showsC64
                    labelled: true
                    text: qsTr("Level")
                    visible: actions.editing
                    onClicked: tabs.prefersC64 = false
                }
                FlatButton {
                    chosen: tabs.showsC64
                    glyph: window.editor.preview.misfits.length > 0 ? "warning" : ""
                    labelled: true
                    objectName: "c64Tab"
                    text: qsTr("Commodore 64")
                    onClicked: tabs.prefersC64 = true
                }
            }
            C64Panel { commands: actions; editor: window.editor; visible: tabs.showsC64 }
            LevelPanel {
                editor: window.editor
                visible: !tabs.showsC64
                onDone: map.forceActiveFocus()
            }
        }
    }
}
