pragma ComponentBehavior: Bound
import QtQuick
import Tileproof

// The words that float over the map: units' names, and the numbers of deeds.
Item {
    id: sheet

    required property Stage stage
    readonly property var tags: stage.tags

    clip: true

    Repeater {
        // A count, so that the items last while things move.
        model: sheet.tags.length

        Rectangle {
            id: plate

            required property int index
            readonly property var tag: sheet.tags[index] ?? { "name": "", "text": "", "colour": "black", "pixel": Qt.point(0, 0) }

            border.color: Theme.bright
            border.width: tag.name === "" ? 1 : 0
            color: tag.colour
            height: caption.height + (tag.name === "" ? 4 : 2)
            radius: tag.name === "" ? height / 2 : 4
            width: Math.max(height, caption.width + (tag.name === "" ? 10 : 6))
            x: Math.round(tag.pixel.x - width / 2)
            y: Math.round(tag.pixel.y - height)

            PlainLabel {
                id: caption

                anchors.centerIn: parent
                color: Theme.bright
                font.bold: true
                font.pixelSize: plate.tag.name === "" ? 12 : 10
                objectName: "tag " + (plate.tag.name || plate.tag.text)
                text: plate.tag.text
            }
        }
    }
}
