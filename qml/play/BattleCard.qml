import QtQuick
import QtQuick.Layouts
import Tileproof

// Whose turn it is, the score, and the table of best scores.
Card {
    id: card

    required property LevelHost host
    required property bool keepsScore
    readonly property Orders orders: host.orders
    readonly property Playtest playtest: host.playtest
    readonly property var options: host.preferences.values
    readonly property bool muted: options.effectsVolume === 0
    readonly property var counters: orders.counters
    readonly property var bestScores: orders.bestScores

    ColumnLayout {
        spacing: 2

        RowLayout {
            PlainLabel {
                Layout.preferredWidth: 124
                color: card.playtest.won ? Theme.good : card.playtest.lost ? Theme.bad : Theme.ink
                font.bold: true
                font.pixelSize: 16
                objectName: "battleStatus"
                text: card.orders.status
            }
            FlatButton {
                glyph: card.muted ? "volume_off" : "volume_up"
                objectName: "mute"
                padding: 2
                text: card.muted ? qsTr("Turn the sound on") : qsTr("Turn the sound off")
                onClicked: card.host.preferences.set("effectsVolume", card.muted ? 70 : 0)
            }
        }
        PlainLabel {
            objectName: "score"
            text: qsTr("Score: %1").arg(card.playtest.moveCount)
            visible: card.keepsScore
        }
        PlainLabel {
            Layout.preferredWidth: 150
            objectName: "counters"
            text: card.counters.join("\n")
            visible: text !== ""
        }
        Heading { Layout.topMargin: 6; text: qsTr("Best scores"); visible: card.keepsScore }
        PlainLabel {
            Layout.preferredWidth: 150
            objectName: "bestScores"
            text: card.bestScores.map((score, place) => "%1.  %2".arg(place + 1).arg(score)).join("\n")
                || qsTr("None yet")
            visible: card.keepsScore
        }
    }
}
