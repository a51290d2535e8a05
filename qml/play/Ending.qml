import QtQuick
import QtQuick.Layouts
import Tileproof

// How a game ended, and what can be done next. Its children are further buttons.
Card {
    id: card

    required property Commands commands
    default property alias buttons: row.data
    readonly property Playtest playtest: commands.playtest

    anchors.horizontalCenter: parent.horizontalCenter
    objectName: "ending"
    padding: 14
    y: 12

    ColumnLayout {
        PlainLabel {
            Layout.alignment: Qt.AlignHCenter
            color: card.playtest.won ? Theme.good : Theme.bad
            font.bold: true
            font.pixelSize: 22
            objectName: "endingText"
            text: card.playtest.won ? qsTr("You won!") : qsTr("You lost")
        }
        PlainLabel {
            Layout.alignment: Qt.AlignHCenter
            objectName: "endingCause"
            text: card.playtest.remark
            visible: text !== ""
        }
        RowLayout {
            id: row

            Layout.alignment: Qt.AlignHCenter

            FlatButton { action: card.commands.named("takeBack"); labelled: true; visible: card.playtest.lost }
            FlatButton { action: card.commands.named("restart"); labelled: true }
        }
    }
}
