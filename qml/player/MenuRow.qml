import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

// A line of a GameMenu.
Rectangle {
    id: line

    required property var row
    required property bool current
    readonly property color ink: current ? Theme.bright : row.dim ? Theme.faintInk : Theme.ink

    signal clicked
    signal pointed
    signal slid(share: real)

    Accessible.name: row.text ?? ""
    Accessible.role: Accessible.MenuItem
    color: current ? Theme.accent : "transparent"
    height: 50
    objectName: "row " + row.text
    radius: 10

    Accessible.onPressAction: clicked()

    MouseArea {
        // Rows that come to lie under a resting pointer must not take the choice from the keys.
        property point last: Qt.point(-1, -1)

        anchors.fill: parent
        hoverEnabled: true

        onClicked: line.clicked()
        onExited: last = Qt.point(-1, -1)
        onPositionChanged: mouse => {
            const here = mapToItem(null, mouse.x, mouse.y);
            if (last.x >= 0 && (here.x !== last.x || here.y !== last.y))
                line.pointed();
            last = here;
        }
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 12
        anchors.rightMargin: 12
        spacing: 12

        PlainLabel {
            color: line.ink
            font.family: "Material Icons"
            font.pixelSize: 22
            text: line.row.glyph ?? ""
            visible: text !== ""
        }
        ColumnLayout {
            spacing: 0

            PlainLabel {
                Layout.fillWidth: true
                color: line.ink
                elide: Text.ElideRight
                font.pixelSize: 18
                text: line.row.text ?? ""
                wrapMode: Text.NoWrap
            }
            PlainLabel {
                Layout.fillWidth: true
                color: line.current ? Theme.bright : Theme.faintInk
                elide: Text.ElideRight
                font.pixelSize: 12
                objectName: "detail " + line.row.text
                text: line.row.detail ?? ""
                visible: text !== ""
                wrapMode: Text.NoWrap
            }
        }
        Slider {
            Accessible.name: line.row.text ?? ""
            Layout.preferredWidth: 120
            focusPolicy: Qt.NoFocus
            objectName: "slider " + line.row.text
            palette.highlight: line.current ? Theme.chosen : Theme.accent
            snapMode: Slider.SnapAlways
            stepSize: 0.1
            value: line.row.share ?? 0
            visible: line.row.share !== undefined

            onMoved: line.slid(value)
        }
        PlainLabel {
            Layout.minimumWidth: 34
            color: line.ink
            font.bold: true
            font.pixelSize: 15
            horizontalAlignment: Text.AlignRight
            objectName: "value " + line.row.text
            text: line.row.value ?? ""
            visible: text !== ""
        }
    }
}
