pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// A table of the level's records, such as cards: a name and fields for each.
ColumnLayout {
    id: panel

    required property ListingPane pane
    readonly property RowModel fields: pane.fields
    readonly property int fieldWidth: Math.max(60, Math.min(108, (width - 170) / Math.max(1, fields.count)))
    readonly property int nameWidth: Math.max(80, width - 64 - fields.count * (fieldWidth + 4))

    spacing: 2

    Row {
        Layout.leftMargin: 10
        spacing: 4

        Heading { text: qsTr("Name"); width: panel.nameWidth }
        Repeater {
            model: panel.fields

            Heading {
                required property string label

                text: label
                width: panel.fieldWidth
            }
        }
    }
    PlainList {
        id: list

        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.leftMargin: 10
        model: panel.pane.records
        placeholder: panel.pane.help
        spacing: 2

        delegate: Row {
            id: row

            required property int index
            required property string name
            required property var values

            spacing: 4

            LineField {
                height: 26
                label: qsTr("Name")
                objectName: "record %1 name".arg(row.index)
                text: row.name
                width: panel.nameWidth

                onEditingFinished: {
                    if (row.index >= 0 && text !== row.name)
                        panel.pane.rename(row.index, text);
                    // The name may have been refused, or tidied.
                    text = Qt.binding(() => row.name);
                }
            }
            Repeater {
                model: panel.fields

                Item {
                    id: cell

                    required property int index
                    required property string key
                    required property string label
                    required property int least
                    required property int most
                    required property var words
                    readonly property int value: row.values[index] ?? 0
                    readonly property string name: "record %1 %2".arg(row.index).arg(key)

                    height: 26
                    width: panel.fieldWidth

                    Choice {
                        anchors.fill: parent
                        heldIndex: cell.value
                        label: cell.label
                        model: cell.words
                        objectName: cell.name
                        visible: cell.words.length > 0

                        onActivated: word => panel.pane.setValue(row.index, cell.index, word)
                    }
                    NumberField {
                        anchors.fill: parent
                        from: cell.least
                        label: cell.label
                        objectName: cell.name
                        to: cell.most
                        value: cell.value
                        visible: cell.words.length === 0

                        onValueModified: {
                            if (row.index >= 0 && cell.index >= 0)
                                panel.pane.setValue(row.index, cell.index, value);
                            value = Qt.binding(() => cell.value);
                        }
                    }
                }
            }
            FlatButton {
                glyph: "delete"
                objectName: "record %1 remove".arg(row.index)
                padding: 3
                text: qsTr("Remove it, from the map too")
                onClicked: panel.pane.remove(row.index)
            }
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
