pragma ComponentBehavior: Bound
import QtQuick

// The lettering of a card, in proportion to its size.
Item {
    id: card

    required property color colour
    required property string middle
    required property string topLeft
    required property string topRight
    required property string bottomLeft
    required property string bottomRight
    required property string spoken
    required property bool dimmed
    readonly property real unit: Math.min(width, 1.05 * height) / 64
    readonly property color ink: "#2a2119"

    component Figure: Rectangle {
        property alias text: digits.text

        height: 17 * card.unit
        visible: text !== ""
        width: Math.max(height, digits.width + 5 * card.unit)

        PlainLabel {
            id: digits
            anchors.centerIn: parent
            color: Theme.bright
            font.bold: true
            font.pixelSize: Math.max(6, 12 * card.unit)
        }
    }

    Accessible.name: spoken
    Accessible.role: Accessible.StaticText

    Rectangle {
        anchors.fill: parent
        anchors.margins: 2 * card.unit
        color: "#70403830"
        radius: 3 * card.unit
        visible: card.dimmed
    }
    Figure { color: card.colour; radius: height / 2; text: card.topLeft }
    PlainLabel {
        anchors.right: parent.right
        anchors.rightMargin: 5 * card.unit
        color: Qt.darker(card.colour, 1.2)
        font.bold: true
        font.pixelSize: Math.max(6, 10 * card.unit)
        text: card.topRight
        y: 3 * card.unit
    }
    PlainLabel {
        anchors.centerIn: parent
        color: card.ink
        elide: Text.ElideRight
        font.bold: true
        font.pixelSize: Math.max(6, 12 * card.unit)
        fontSizeMode: Text.Fit
        height: parent.height - 30 * card.unit
        horizontalAlignment: Text.AlignHCenter
        lineHeight: 0.88
        minimumPixelSize: Math.max(5, 8 * card.unit)
        objectName: "face " + card.middle
        text: card.middle
        verticalAlignment: Text.AlignVCenter
        width: parent.width - 6 * card.unit
        wrapMode: Text.WordWrap
    }
    PlainLabel {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 3 * card.unit
        color: Theme.bright
        font.bold: true
        font.pixelSize: Math.max(6, 10 * card.unit)
        objectName: "state " + card.middle
        text: card.bottomLeft
        x: 4 * card.unit
    }
    Figure {
        anchors.bottom: parent.bottom
        anchors.right: parent.right
        color: card.ink
        radius: 2 * card.unit
        text: card.bottomRight
    }
}
