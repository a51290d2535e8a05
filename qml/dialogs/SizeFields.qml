import QtQuick
import QtQuick.Layouts

RowLayout {
    id: fields

    required property int most
    property alias columns: columnBox.value
    property alias rows: rowBox.value

    PlainLabel { text: qsTr("Width") }
    NumberField {
        id: columnBox

        label: qsTr("Width")
        from: 1
        objectName: "width"
        to: fields.most
    }
    PlainLabel { Layout.leftMargin: 8; text: qsTr("Height") }
    NumberField {
        id: rowBox

        label: qsTr("Height")
        from: 1
        objectName: "height"
        to: fields.most
    }
}
