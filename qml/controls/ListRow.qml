import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

// A line of a list: perhaps a picture, its text, and a smaller line below.
AbstractButton {
    id: row

    property string picture
    property int pictureSize: 56
    property string detail
    property color ink: Theme.ink
    property int mostLines: 2
    property bool chosen: false
    // Its text does not fit.
    property bool isCut: false
    // Shown at its right end.
    property alias extras: end.data

    Accessible.name: text
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    leftPadding: 8
    rightPadding: 12 + end.width
    verticalPadding: 4

    background: Rectangle {
        border.color: Theme.accent
        border.width: row.visualFocus ? 1 : 0
        color: row.chosen ? Theme.chosen : row.hovered ? Theme.hover : "transparent"
        radius: Theme.radius
    }
    contentItem: RowLayout {
        Image {
            Layout.preferredHeight: row.pictureSize
            Layout.preferredWidth: row.pictureSize
            asynchronous: true
            // If cached, a picture still being drawn when its window closed would stay blank in the next window.
            cache: false
            source: row.picture === "" ? "" : "image://icons/" + row.picture
            sourceSize.width: row.pictureSize * 2
            visible: row.picture !== ""
        }
        ColumnLayout {
            spacing: 0

            PlainLabel {
                Layout.fillWidth: true
                color: row.ink
                elide: Text.ElideRight
                maximumLineCount: row.mostLines
                text: row.text

                onTruncatedChanged: row.isCut = truncated
            }
            PlainLabel {
                Layout.fillWidth: true
                color: Theme.faintInk
                elide: Text.ElideMiddle
                font.pixelSize: 11
                text: row.detail
                visible: text !== ""
                wrapMode: Text.NoWrap
            }
        }
    }

    Keys.onReturnPressed: clicked()

    Row {
        id: end
        anchors.right: parent.right
        anchors.rightMargin: 10
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: row.topInset / 2
    }
    Tip { text: row.isCut ? row.text : "" }
}
