import QtQuick
import QtQuick.Controls
import Tileproof

// Everything that has a button or a key, in one place.
QtObject {
    id: commands

    required property Editor editor
    required property FileFlow files
    readonly property bool playing: editor.playtest.active
    readonly property bool editing: !playing

    signal resizeRequested

    readonly property Action create: Action {
        icon.name: "note_add"
        shortcut: "Ctrl+N"
        text: qsTr("New")
        onTriggered: commands.files.create()
    }
    readonly property Action open: Action {
        icon.name: "folder_open"
        shortcut: "Ctrl+O"
        text: qsTr("Open")
        onTriggered: commands.files.open()
    }
    readonly property Action save: Action {
        icon.name: "save"
        shortcut: "Ctrl+S"
        text: qsTr("Save")
        onTriggered: commands.files.save()
    }
    readonly property Action saveAs: Action {
        icon.name: "file_copy"
        shortcut: "Ctrl+Shift+S"
        text: qsTr("Save as")
        onTriggered: commands.files.saveAs()
    }
    readonly property Action exportLevel: Action {
        icon.name: "file_download"
        shortcut: "Ctrl+E"
        text: qsTr("Export")
        onTriggered: commands.files.exportLevel()
    }
    readonly property Action runInEmulator: Action {
        icon.name: "videogame_asset"
        shortcut: "F6"
        text: qsTr("Run in emulator")
        onTriggered: {
            commands.files.finishTyping();
            commands.editor.exporter.runInEmulator();
        }
    }
    readonly property Action undo: Action {
        enabled: commands.playing ? commands.editor.playtest.moveCount > 0 : commands.editor.document.canUndo
        icon.name: "undo"
        shortcut: "Ctrl+Z"
        text: qsTr("Undo")
        onTriggered: commands.playing ? commands.editor.playtest.undo() : commands.editor.document.undo()
    }
    readonly property Action redo: Action {
        enabled: commands.editing && commands.editor.document.canRedo
        icon.name: "redo"
        shortcut: "Ctrl+Shift+Z"
        text: qsTr("Redo")
        onTriggered: commands.editor.document.redo()
    }
    readonly property Action redoAsOnWindows: Action {
        shortcut: "Ctrl+Y"
        onTriggered: commands.redo.trigger()
    }
    readonly property Action paint: Action {
        enabled: commands.editing
        icon.name: "brush"
        shortcut: "B"
        text: qsTr("Paint")
        onTriggered: commands.editor.toolbox.tool = Toolbox.Paint
    }
    readonly property Action erase: Action {
        enabled: commands.editing
        icon.name: "backspace"
        shortcut: "E"
        text: qsTr("Erase")
        onTriggered: commands.editor.toolbox.tool = Toolbox.Erase
    }
    readonly property Action raise: Action {
        enabled: commands.editing && commands.editor.toolbox.canRaise
        icon.name: "arrow_upward"
        shortcut: "U"
        text: commands.editor.toolbox.raisesHealth ? qsTr("More HP") : qsTr("Raise")
        onTriggered: commands.editor.toolbox.tool = Toolbox.Raise
    }
    readonly property Action lower: Action {
        enabled: commands.raise.enabled
        icon.name: "arrow_downward"
        shortcut: "D"
        text: commands.editor.toolbox.raisesHealth ? qsTr("Fewer HP") : qsTr("Lower")
        onTriggered: commands.editor.toolbox.tool = Toolbox.Lower
    }
    readonly property Action resize: Action {
        enabled: commands.editing
        icon.name: "aspect_ratio"
        shortcut: "Ctrl+R"
        text: qsTr("Resize")
        onTriggered: commands.resizeRequested()
    }
    readonly property Action turnLeft: Action {
        icon.name: "rotate_right"
        shortcut: "A"
        text: qsTr("Look from the left")
        onTriggered: commands.editor.stage.camera.turn(1)
    }
    readonly property Action turnRight: Action {
        icon.name: "rotate_left"
        shortcut: "S"
        text: qsTr("Look from the right")
        onTriggered: commands.editor.stage.camera.turn(-1)
    }
    readonly property Action fit: Action {
        icon.name: "center_focus_strong"
        shortcut: "Home"
        text: qsTr("Show the whole map")
        onTriggered: commands.editor.stage.fit()
    }
    readonly property Action togglePlay: Action {
        icon.name: commands.playing ? "edit" : "play_arrow"
        shortcut: "F5"
        text: commands.playing ? qsTr("Edit") : qsTr("Play")
        onTriggered: {
            commands.files.finishTyping();
            if (commands.playing)
                commands.editor.playtest.stop();
            else
                commands.editor.playtest.start();
        }
    }
    readonly property Action restart: Action {
        enabled: commands.playing
        icon.name: "replay"
        shortcut: "R"
        text: qsTr("Restart")
        onTriggered: commands.editor.playtest.start()
    }
}
