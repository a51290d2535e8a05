pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

SidePanel {
    id: panel

    required property EditorCommands commands
    required property Editor editor

    signal done

    FlatButton { action: panel.commands.named("listing"); labelled: true; text: qsTr("Edit the %1…").arg(panel.editor.listing.title.toLowerCase()); visible: panel.editor.listing.title !== "" }
    Rows {
        model: panel.editor.toolbox.groups
        spacing: 10

        delegate: ColumnLayout {
            id: group

            required property var modelData

            spacing: 3

            Heading { text: group.modelData.name }
            Flow {
                Layout.fillWidth: true

                Repeater {
                    model: group.modelData.brushes

                    FlatButton {
                        required property var modelData

                        chosen: panel.editor.toolbox.brush === modelData.id
                        horizontalPadding: 3
                        labelled: modelData.needsLabel
                        objectName: "brush " + modelData.id
                        picture: "image://icons/%1/%2".arg(modelData.icon).arg(panel.editor.stage.camera.quarter)
                        pictureSize: labelled ? 26 : 38
                        text: modelData.label
                        width: labelled ? Math.max(implicitWidth, Math.floor(panel.innerWidth / 2)) : implicitWidth
                        onClicked: {
                            panel.editor.toolbox.brush = modelData.id;
                            panel.done();
                        }
                    }
                }
            }
        }
    }
}
