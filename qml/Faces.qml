pragma ComponentBehavior: Bound
import QtQuick
import Tileproof

// Letters the cards on the map.
Item {
    id: sheet

    required property Stage stage
    readonly property var faces: stage.faces
    readonly property var blank: ({ "name": "", "kind": "", "cost": 0, "power": 0, "state": "", "colour": "black", "pixel": Qt.point(0, 0), "size": Qt.size(0, 0), "tilt": 0 })

    clip: true

    Repeater {
        // A count, so that the items last while things move.
        model: sheet.faces.length

        CardFace {
            required property int index

            face: sheet.faces[index] ?? sheet.blank
            height: Math.round(0.9 * face.size.height)
            rotation: face.tilt
            visible: width > 20
            width: Math.round(0.9 * face.size.width)
            x: Math.round(face.pixel.x - width / 2)
            y: Math.round(face.pixel.y - height / 2)
        }
    }
}
