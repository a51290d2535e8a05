pragma ComponentBehavior: Bound
import QtQuick

// The lettering of a card, in proportion to its size.
Item {
    id: card

    required property color colour
    required property int cost
    required property string kind
    required property string name
    required property int power
    // A word for a card that is turned, or none.
    required property string status
    readonly property real unit: Math.min(width, 1.05 * height) / 64
    readonly property color ink: "#2a2119"

    component Figure: Rectangle {
        property alias text: digits.text

        height: 17 * card.unit
        width: Math.max(height, digits.width + 5 * card.unit)

        PlainLabel {
            id: digits
            anchors.centerIn: parent
            color: Theme.bright
            font.bold: true
            font.pixelSize: Math.max(6, 12 * card.unit)
        }
    }

    Accessible.name: name + ": " + qsTr("%1, cost %2, power %3 %4").arg(kind).arg(cost).arg(power).arg(status)
    Accessible.role: Accessible.StaticText

    Rectangle {
        anchors.fill: parent
        anchors.margins: 2 * card.unit
        color: "#70403830"
        radius: 3 * card.unit
        visible: card.status !== ""
    }
    Figure { color: card.colour; radius: height / 2; text: card.cost }
    PlainLabel {
        anchors.right: parent.right
        anchors.rightMargin: 5 * card.unit
        color: Qt.darker(card.colour, 1.2)
        font.bold: true
        font.pixelSize: Math.max(6, 10 * card.unit)
        text: card.kind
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
        objectName: "face " + card.name
        text: card.name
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
        objectName: "state " + card.name
        text: card.status
        x: 4 * card.unit
    }
    Figure {
        anchors.bottom: parent.bottom
        anchors.right: parent.right
        color: card.ink
        radius: 2 * card.unit
        text: card.power
    }
}
