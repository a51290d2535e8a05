pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

Rectangle {
    id: bar

    required property EditorCommands commands
    required property Editor editor
    readonly property bool roomy: width >= 1100

    component For: FlatButton {
        required property string name

        action: bar.commands.named(name)
        objectName: name
    }

    color: Theme.panel
    implicitHeight: 38

    Rectangle { anchors.bottom: parent.bottom; color: Theme.line; height: 1; width: parent.width }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: 8
        spacing: bar.roomy ? 2 : 0

        For { name: "start" }
        For { name: "new" }
        For { name: "open" }
        For { name: "save" }
        ToolSeparator {}
        For { name: "undo" }
        For { name: "redo" }
        ToolSeparator {}
        Repeater {
            // In the order of Toolbox.Tool.
            model: ["paint", "erase", "fill", "rectangle", "select", "raise", "lower", "flatten", "slope", "move",
                "edges"]

            For {
                required property int index
                required property string modelData

                chosen: enabled && bar.editor.toolbox.tool === index
                name: modelData
                visible: bar.commands.editing
            }
        }
        For { labelled: true; name: "restart"; visible: bar.commands.playing }
        For { labelled: true; name: "hint"; visible: bar.commands.playing }
        ToolSeparator {}
        For { name: "turnLeft" }
        For { name: "turnRight" }
        For { chosen: bar.editor.stage.camera.topDown; name: "topDown" }
        For { name: "fit" }
        Item { Layout.fillWidth: true }
        For { name: "commands"; visible: bar.roomy }
        For { name: "preferences" }
        For { labelled: bar.roomy; name: "emulate"; visible: bar.commands.playing && enabled }
        For { labelled: bar.roomy; name: "export"; visible: bar.commands.playing }
        For { labelled: true; name: "play"; primary: true }
    }
}
