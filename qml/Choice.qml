import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

// A drop-down list with a name.
ComboBox {
    id: box

    required property string label

    Accessible.name: label
    Layout.fillWidth: true
    font.pixelSize: 13

    Tip { text: box.label }
}
