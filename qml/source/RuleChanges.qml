pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tileproof

// What the last changes to the rules have done to the game's levels.
Card {
    id: card

    required property Editor editor
    readonly property GameCheck check: editor.gameCheck

    padding: 6
    visible: check.changes.count > 0

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        RowLayout {
            Heading { Layout.fillWidth: true; leftPadding: 8; text: qsTr("With the new rules") }

            FlatButton {
                glyph: "close"
                glyphSize: 16
                objectName: "acceptChanges"
                padding: 2
                text: qsTr("Dismiss, and compare later changes with these rules")

                onClicked: card.check.acceptChanges()
            }
        }

        Rows {
            model: card.check.changes

            delegate: ListRow {
                required property bool isWorse
                required property string message
                required property int number

                chosen: number === card.editor.pack.levelNumber
                ink: isWorse ? Theme.bad : Theme.ink
                objectName: "change " + number
                text: message

                onClicked: card.editor.pack.showLevel(number - 1)
            }
        }
    }
}
