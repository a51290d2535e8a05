import QtQuick
import QtQuick.Layouts
import Tileproof

// The editor adds the count of moves, the solver's advice, and recording a win.
PlayOverlay {
    id: overlay

    required property Editor editor
    readonly property var values: editor.document.properties

    advice: editor.hints.advice

    Card {
        visible: !overlay.commands.pointing
        x: 12
        y: 12

        ColumnLayout {
            spacing: 2

            Heading { text: overlay.playtest.watching ? qsTr("Watching") : qsTr("Playtest") }
            PlainLabel {
                font.bold: true
                font.pixelSize: 16
                text: qsTr("Moves: %1").arg(overlay.playtest.moveCount)
            }
        }
    }
    Ending {
        commands: overlay.commands
        visible: overlay.playtest.won || overlay.playtest.lost

        FlatButton {
            glyph: "bookmark"
            labelled: true
            objectName: "keepSolution"
            text: qsTr("Record as intended solution")
            visible: overlay.playtest.canRecord && overlay.playtest.moves !== (overlay.values.solution ?? "")
            onClicked: overlay.editor.document.setText("solution", overlay.playtest.moves)
        }
    }
}
