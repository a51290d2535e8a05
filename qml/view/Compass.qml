pragma ComponentBehavior: Bound
import QtQuick

Rectangle {
    id: compass

    // The direction that is up on screen, in degrees.
    required property real bearing

    border.color: Theme.line
    color: Theme.panel
    height: 60
    radius: 30
    width: 60

    Repeater {
        model: [qsTr("N"), qsTr("E"), qsTr("S"), qsTr("W")]

        PlainLabel {
            required property int index
            required property string modelData
            readonly property real angle: (90 * index - compass.bearing) * Math.PI / 180

            color: index === 0 ? Theme.bad : Theme.faintInk
            font.bold: index === 0
            font.pixelSize: 11
            text: modelData
            x: (compass.width - width) / 2 + 21 * Math.sin(angle)
            y: (compass.height - height) / 2 - 21 * Math.cos(angle)
        }
    }
    PlainLabel {
        anchors.centerIn: parent
        color: Theme.bad
        font.family: "Material Icons"
        font.pixelSize: 20
        rotation: -compass.bearing
        text: "navigation"
    }
}
