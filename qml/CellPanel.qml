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
    readonly property var layers: hasCell ? inspector.layers : []
    readonly property var kinds: inspector.actorKinds

    spacing: 4

    PlainLabel {
        Layout.fillWidth: true
        color: panel.hasCell ? Theme.ink : Theme.faintInk
        font.bold: panel.hasCell
        objectName: "cellTitle"
        text: panel.inspector.title || qsTr("Click a cell with the Select tool (%1) to edit it here.").arg(panel.commands.keysOf("select"))
    }
    Rows {
        model: panel.hasCell ? panel.inspector.stack : []
        spacing: 2

        delegate: RowLayout {
            id: actor

            required property int index
            required property var modelData

            spacing: 2

            Image { Layout.preferredHeight: 26; Layout.preferredWidth: 26; source: "image://icons/" + actor.modelData.icon; sourceSize.width: 52 }
            PlainLabel { Layout.fillWidth: true; text: actor.modelData.label }
            Check {
                checked: actor.modelData.decoy
                objectName: "decoy " + actor.modelData.depth
                text: qsTr("Decoy")
                visible: actor.modelData.piece !== ""
                onToggled: panel.inspector.setDecoy(actor.modelData.piece, checked)
                tip: qsTr("It is meant to be of no use")
            }
            FlatButton { enabled: actor.index > 0; glyph: "arrow_upward"; objectName: "lift " + actor.modelData.depth; padding: 2; text: qsTr("Move it up the stack"); onClicked: panel.inspector.lift(actor.modelData.depth) }
            FlatButton { glyph: "delete"; objectName: "remove " + actor.modelData.depth; padding: 2; text: qsTr("Remove it"); onClicked: panel.inspector.remove(actor.modelData.depth) }
        }
    }
    Choice {
        displayText: qsTr("Add an actor…")
        label: qsTr("Add an actor")
        model: panel.kinds
        objectName: "addActor"
        textRole: "label"
        visible: panel.hasCell && panel.kinds.length > 0
        onActivated: index => panel.inspector.add(panel.kinds[index].id)
    }
    Rows {
        model: panel.layers.length
        spacing: 4

        delegate: RowLayout {
            id: line

            required property int index
            readonly property var marks: panel.layers[index] ?? { "name": "", "labels": [], "index": -1 }

            PlainLabel { Layout.preferredWidth: 66; font.capitalization: Font.Capitalize; text: line.marks.name }
            Choice {
                label: line.marks.name
                model: line.marks.labels
                objectName: "layer " + line.marks.name
                visible: line.marks.labels.length > 0

                onActivated: mark => panel.inspector.setMark(line.index, mark)
                onModelChanged: currentIndex = line.marks.index
            }
            NumberField {
                label: line.marks.name
                objectName: "layer " + line.marks.name
                to: 255
                value: line.marks.index
                visible: line.marks.labels.length === 0

                onValueModified: {
                    panel.inspector.setMark(line.index, value);
                    value = Qt.binding(() => line.marks.index);
                }
            }
        }
    }
}
