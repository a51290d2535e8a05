pragma ComponentBehavior: Bound
import QtQuick
import Tileproof

// The name and hit points above each unit.
Item {
    id: sheet

    required property Stage stage
    readonly property var tags: stage.tags

    clip: true

    Repeater {
        // A count, so that the items last while the units move.
        model: sheet.tags.length

        Rectangle {
            id: plate

            required property int index
            readonly property var tag: sheet.tags[index] ?? { "label": "", "health": 0, "own": false, "pixel": Qt.point(0, 0) }

            color: tag.own ? Theme.own : tag.label.startsWith("WAVE") ? Theme.undecided : Theme.bad
            height: caption.height + 3
            radius: 4
            width: caption.width + 10
            x: Math.round(tag.pixel.x - width / 2)
            y: Math.round(tag.pixel.y - height)

            PlainLabel {
                id: caption

                anchors.centerIn: parent
                color: Theme.card
                font.bold: true
                font.pixelSize: 10
                objectName: "tag " + plate.tag.label
                text: "%1  ♥%2".arg(plate.tag.label).arg(plate.tag.health)
            }
        }
    }
}
