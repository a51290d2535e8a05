pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// A table of the level's records, such as cards: a name and fields for each.
ColumnLayout {
    id: panel

    required property ListingPane pane
    readonly property var fields: pane.fields
    readonly property var records: pane.records
    readonly property int fieldWidth: Math.max(60, Math.min(108, (width - 170) / Math.max(1, fields.length)))
    readonly property int nameWidth: Math.max(80, width - 64 - fields.length * (fieldWidth + 4))

    spacing: 2

    Row {
        Layout.leftMargin: 10
        spacing: 4

        Heading { text: qsTr("Name"); width: panel.nameWidth }
        Repeater {
            model: panel.fields

            Heading {
                required property var modelData

                text: modelData.label
                width: panel.fieldWidth
            }
        }
    }
    PlainList {
        id: list

        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.leftMargin: 10
        // A count, so that a field keeps the focus while it is edited.
        model: panel.records.length
        placeholder: panel.pane.help
        spacing: 2

        delegate: Row {
            id: row

            required property int index
            readonly property var record: panel.records[index] ?? { "name": "", "values": [] }

            spacing: 4

            LineField {
                height: 26
                label: qsTr("Name")
                objectName: "record %1 name".arg(row.index)
                text: row.record.name
                width: panel.nameWidth

                onEditingFinished: if (text !== row.record.name) panel.pane.rename(row.index, text)
            }
            Repeater {
                model: panel.fields

                Item {
                    id: cell

                    required property int index
                    required property var modelData
                    readonly property int value: row.record.values[index] ?? 0
                    readonly property string name: "record %1 %2".arg(row.index).arg(modelData.key)

                    height: 26
                    width: panel.fieldWidth

                    Choice {
                        anchors.fill: parent
                        currentIndex: cell.value
                        label: cell.modelData.label
                        model: cell.modelData.words
                        objectName: cell.name
                        visible: cell.modelData.words.length > 0

                        onActivated: word => panel.pane.setValue(row.index, cell.index, word)
                    }
                    NumberField {
                        anchors.fill: parent
                        from: cell.modelData.least
                        label: cell.modelData.label
                        objectName: cell.name
                        to: cell.modelData.most
                        value: cell.value
                        visible: cell.modelData.words.length === 0

                        onValueModified: panel.pane.setValue(row.index, cell.index, value)
                    }
                }
            }
            FlatButton { glyph: "delete"; objectName: "record %1 remove".arg(row.index); padding: 3; text: qsTr("Remove it, from the map too"); onClicked: panel.pane.remove(row.index) }
        }
    }
    RowLayout {
        Layout.leftMargin: 4

        FlatButton {
            glyph: "add"
            labelled: true
            objectName: "addRecord"
            text: qsTr("Add a %1").arg(panel.pane.noun)
            verticalPadding: 3

            onClicked: {
                panel.pane.add();
                list.positionViewAtEnd();
            }
        }
        PlainLabel {
            Layout.fillWidth: true
            color: panel.pane.fault === "" ? Theme.faintInk : Theme.bad
            font.pixelSize: 11
            objectName: "recordFault"
            text: panel.pane.fault || panel.pane.help
        }
    }
}
