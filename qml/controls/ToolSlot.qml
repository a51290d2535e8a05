import QtQuick

// A tool's picture, with how many there are.
FlatButton {
    id: slot

    required property int count

    Rectangle {
        anchors.bottom: parent.bottom
        anchors.right: parent.right
        color: Theme.accent
        height: 17
        radius: 8
        visible: slot.count > 0
        width: Math.max(height, number.implicitWidth + 8)

        PlainLabel {
            id: number

            anchors.centerIn: parent
            color: Theme.bright
            font.bold: true
            font.pixelSize: 11
            text: slot.count
        }
    }
}
