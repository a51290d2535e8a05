import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

RowLayout {
    id: fields

    required property int most
    property alias columns: columnBox.value
    property alias rows: rowBox.value

    PlainLabel { text: qsTr("Width") }
    SpinBox {
        id: columnBox

        Accessible.name: qsTr("Width")
        Layout.fillWidth: true
        editable: true
        from: 1
        objectName: "width"
        to: fields.most
    }
    PlainLabel { Layout.leftMargin: 8; text: qsTr("Height") }
    SpinBox {
        id: rowBox

        Accessible.name: qsTr("Height")
        Layout.fillWidth: true
        editable: true
        from: 1
        objectName: "height"
        to: fields.most
    }
}
