import QtQuick
import Tileproof

Prompt {
    id: prompt

    required property RowModel games
    property bool hasName: false
    property alias name: nameField.text
    readonly property var game: games.get(Math.max(0, gameBox.currentIndex))

    signal chosen(game: string, columns: int, rows: int, withGround: bool)

    acceptText: qsTr("Create")
    title: qsTr("New level")

    onAccepted: chosen(game.gameId, size.columns, size.rows, ground.checked)
    onOpened: if (hasName) nameField.forceActiveFocus()

    LineField {
        id: nameField

        label: qsTr("Title")
        objectName: "name"
        placeholderText: label
        visible: prompt.hasName
    }
    Choice {
        id: gameBox

        label: qsTr("Game")
        model: prompt.games
        objectName: "game"
        textRole: "name"

        onActivated: {
            size.columns = prompt.game.size.width;
            size.rows = prompt.game.size.height;
        }
    }
    SizeFields { id: size; columns: 9; most: prompt.game.maxSide; rows: 7 }
    Check { id: ground; checked: true; objectName: "withGround"; text: qsTr("Lay the ground for me") }
}
