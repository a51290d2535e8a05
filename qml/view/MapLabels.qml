pragma ComponentBehavior: Bound
import QtQuick
import Tileproof

// The words that float over the map: units' names, and the numbers of deeds.
Item {
    id: labels

    required property Stage stage

    clip: true

    Repeater {
        model: labels.stage.mapLabels

        Rectangle {
            id: plate

            required property color colour
            required property string name
            required property point pixel
            required property string text

            border.color: Theme.bright
            border.width: name === "" ? 1 : 0
            color: colour
            height: caption.height + (name === "" ? 4 : 2)
            radius: name === "" ? height / 2 : 4
            width: Math.max(height, caption.width + (name === "" ? 10 : 6))
            x: Math.round(pixel.x - width / 2)
            y: Math.round(pixel.y - height)

            PlainLabel {
                id: caption

                anchors.centerIn: parent
                color: Theme.bright
                font.bold: true
                font.pixelSize: plate.name === "" ? 12 : 10
                objectName: "tag " + (plate.name || plate.text)
                text: plate.text
            }
        }
    }
}
