pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// The selected cell: its stack from the top down, then its tile.
ColumnLayout {
    id: panel

    required property EditorCommands commands
    required property Editor editor
    readonly property Inspector inspector: editor.inspector
    readonly property bool hasCell: visible && inspector.title !== ""
    readonly property RowModel kinds: inspector.actorKinds

    spacing: 4

    PlainLabel {
        Layout.fillWidth: true
        color: panel.hasCell ? Theme.ink : Theme.faintInk
        font.bold: panel.hasCell
        objectName: "cellTitle"
        text: panel.inspector.title
            || qsTr("Click a cell with the Select tool (%1) to edit it here.").arg(panel.commands.keysOf("select"))
    }
    Rows {
        model: panel.hasCell ? panel.inspector.stack : null
        spacing: 2

        delegate: RowLayout {
            id: actor

            required property int index
            required property bool decoy
            required property int depth
            required property string iconId
            required property string label
            required property string piece

            spacing: 2

            Image {
                Layout.preferredHeight: 26
                Layout.preferredWidth: 26
                source: "image://icons/" + actor.iconId
                sourceSize.width: 52
            }
            PlainLabel { Layout.fillWidth: true; text: actor.label }
            Check {
                checked: actor.decoy
                objectName: "decoy " + actor.depth
                text: qsTr("Decoy")
                visible: actor.piece !== ""
                onToggled: panel.inspector.setDecoy(actor.piece, checked)
                tip: qsTr("It is meant to be of no use")
            }
            FlatButton {
                enabled: actor.index > 0
                glyph: "arrow_upward"
                objectName: "lift " + actor.depth
                padding: 2
                text: qsTr("Move it up the stack")
                onClicked: panel.inspector.lift(actor.depth)
            }
            FlatButton {
                glyph: "delete"
                objectName: "remove " + actor.depth
                padding: 2
                text: qsTr("Remove it")
                onClicked: panel.inspector.remove(actor.depth)
            }
        }
    }
    Choice {
        displayText: qsTr("Add an actor…")
        label: qsTr("Add an actor")
        model: panel.kinds
        objectName: "addActor"
        textRole: "label"
        visible: panel.hasCell && panel.kinds.count > 0
        onActivated: index => panel.inspector.add(panel.kinds.get(index).brush)
    }
    Rows {
        model: panel.hasCell ? panel.inspector.layers : null
        spacing: 4

        delegate: RowLayout {
            id: line

            required property int index
            required property var labels
            required property string name
            required property int value

            PlainLabel { Layout.preferredWidth: 66; font.capitalization: Font.Capitalize; text: line.name }
            Choice {
                heldIndex: line.value
                label: line.name
                model: line.labels
                objectName: "layer " + line.name
                visible: line.labels.length > 0

                onActivated: mark => panel.inspector.setMark(line.index, mark)
            }
            NumberField {
                label: line.name
                objectName: "layer " + line.name
                to: 255
                value: line.value
                visible: line.labels.length === 0

                onValueModified: {
                    if (line.index >= 0)
                        panel.inspector.setMark(line.index, value);
                    value = Qt.binding(() => line.value);
                }
            }
        }
    }
}
