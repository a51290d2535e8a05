pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

SidePanel {
    id: panel

    required property Editor editor

    signal done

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
                        objectName: "brush " + modelData.id
                        picture: "image://icons/%1/%2".arg(modelData.icon).arg(panel.editor.stage.camera.quarter)
                        text: modelData.label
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
