import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

Rectangle {
    id: bar

    required property Commands commands
    required property Editor editor

    color: Theme.panel
    implicitHeight: 46

    Rectangle {
        anchors.bottom: parent.bottom
        color: Theme.line
        height: 1
        width: parent.width
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: 8
        spacing: 2

        FlatButton { action: bar.commands.create; objectName: "new" }
        FlatButton { action: bar.commands.open; objectName: "open" }
        FlatButton { action: bar.commands.save; objectName: "save" }
        FlatButton { action: bar.commands.saveAs }
        ToolSeparator {}
        FlatButton { action: bar.commands.undo; objectName: "undo" }
        FlatButton { action: bar.commands.redo; objectName: "redo" }
        ToolSeparator {}
        RowLayout {
            spacing: 2
            visible: bar.commands.editing

            FlatButton { action: bar.commands.paint; chosen: bar.editor.toolbox.tool === Toolbox.Paint; labelled: true }
            FlatButton { action: bar.commands.erase; chosen: bar.editor.toolbox.tool === Toolbox.Erase; labelled: true }
            FlatButton { action: bar.commands.raise; chosen: bar.editor.toolbox.tool === Toolbox.Raise; labelled: true }
            FlatButton { action: bar.commands.lower; chosen: bar.editor.toolbox.tool === Toolbox.Lower; labelled: true }
            ToolSeparator {}
            FlatButton { action: bar.commands.resize; labelled: true; objectName: "resize" }
        }
        FlatButton { action: bar.commands.restart; labelled: true; visible: bar.commands.playing }
        ToolSeparator {}
        FlatButton { action: bar.commands.turnLeft }
        FlatButton { action: bar.commands.turnRight }
        FlatButton { action: bar.commands.fit }
        Item { Layout.fillWidth: true }
        FlatButton { action: bar.commands.runInEmulator; labelled: true; objectName: "emulate"; visible: bar.commands.playing }
        FlatButton { action: bar.commands.exportLevel; labelled: true; objectName: "export"; visible: bar.commands.playing }
        FlatButton { action: bar.commands.togglePlay; labelled: true; objectName: "play"; primary: true }
    }
}
