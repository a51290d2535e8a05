pragma ComponentBehavior: Bound
import QtQuick
import Tileproof

// The map's outline, with a handle on each edge to resize it by.
Item {
    id: outline

    required property MapEdges edges
    readonly property var corners: visible ? edges.corners : []

    clip: true

    Repeater {
        model: outline.corners.length

        Item {
            id: edge

            required property int index
            readonly property point from: outline.corners[index] ?? Qt.point(0, 0)
            readonly property point to: outline.corners[(index + 1) % 4] ?? Qt.point(0, 0)

            Rectangle {
                antialiasing: true
                color: Theme.accent
                height: 3
                rotation: Math.atan2(edge.to.y - edge.from.y, edge.to.x - edge.from.x) * 180 / Math.PI
                transformOrigin: Item.Left
                width: Math.hypot(edge.to.x - edge.from.x, edge.to.y - edge.from.y)
                x: edge.from.x
                y: edge.from.y - 1.5
            }
            Rectangle {
                border.color: Theme.bright
                border.width: 2
                color: Theme.accent
                height: 20
                objectName: "edge " + edge.index
                radius: 10
                width: 20
                x: Math.max(0, Math.min((edge.from.x + edge.to.x - width) / 2, outline.width - width))
                y: Math.max(0, Math.min((edge.from.y + edge.to.y - height) / 2, outline.height - height))

                MouseArea {
                    anchors.fill: parent
                    anchors.margins: -6
                    cursorShape: Qt.SizeAllCursor
                    preventStealing: true

                    onPositionChanged: mouse => outline.edges.drag(edge.index, mapToItem(outline, mouse.x, mouse.y))
                    onReleased: outline.edges.drop()
                }
            }
        }
    }
    Card {
        padding: 6
        x: 12
        y: 12

        PlainLabel { font.bold: true; text: "%1 × %2".arg(outline.edges.size.width).arg(outline.edges.size.height) }
    }
}
