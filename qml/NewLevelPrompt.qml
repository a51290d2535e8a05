import QtQuick

Prompt {
    id: prompt

    required property var games
    readonly property var game: games[Math.max(0, gameBox.currentIndex)]

    signal chosen(game: string, columns: int, rows: int, withGround: bool)

    acceptText: qsTr("Create")
    title: qsTr("New level")

    onAccepted: chosen(game.id, size.columns, size.rows, ground.checked)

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
