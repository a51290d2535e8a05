import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

// A whole number with a name.
SpinBox {
    id: box

    required property string label

    Accessible.name: label
    Layout.fillWidth: true
    editable: true
    font.pixelSize: 13

    Tip { text: box.label }
}
