import QtQuick
import Tileproof

// The words on the cards of the map.
Item {
    id: labels

    required property Stage stage

    clip: true

    Repeater {
        model: labels.stage.cardLabels

        CardFace {
            required property point pixel
            required property size size
            required property real tilt

            height: Math.round(0.9 * size.height)
            rotation: tilt
            visible: width > 20
            width: Math.round(0.9 * size.width)
            x: Math.round(pixel.x - width / 2)
            y: Math.round(pixel.y - height / 2)
        }
    }
}
