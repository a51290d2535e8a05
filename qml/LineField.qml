import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

// A line of text with a name.
TextField {
    id: field

    required property string label

    Accessible.name: label
    Layout.fillWidth: true
    font.pixelSize: 13
    selectByMouse: true

    Tip { text: field.label }
}
