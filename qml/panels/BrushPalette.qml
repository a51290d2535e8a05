pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

SidePanel {
    id: panel

    required property EditorCommands commands
    required property Editor editor

    signal done

    FlatButton {
        action: panel.commands.named("listing")
        labelled: true
        text: qsTr("Edit the %1…").arg(panel.editor.listing.title.toLowerCase())
        visible: panel.editor.listing.title !== ""
    }
    Rows {
        model: panel.editor.toolbox.groups
        spacing: 10

        delegate: ColumnLayout {
            id: group

            required property RowModel brushes
            required property string name

            spacing: 3

            Heading { text: group.name }
            Flow {
                Layout.fillWidth: true

                Repeater {
                    model: group.brushes

                    FlatButton {
                        required property string brush
                        required property string effect
                        required property string iconId
                        required property string label
                        required property bool needsLabel

                        chosen: panel.editor.toolbox.brush === brush
                        horizontalPadding: 3
                        labelled: needsLabel
                        objectName: "brush " + brush
                        picture: `image://icons/${iconId}/${panel.editor.stage.camera.quarter}`
                        pictureSize: labelled ? 26 : 38
                        text: label
                        tip: effect
                        width: labelled ? Math.max(implicitWidth, Math.floor(panel.innerWidth / 2)) : implicitWidth
                        onClicked: {
                            panel.editor.toolbox.brush = brush;
                            panel.done();
                        }
                    }
                }
            }
        }
    }
}
