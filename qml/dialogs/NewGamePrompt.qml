pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tileproof

// Starts a game of the designer's own from a template.
Prompt {
    id: prompt

    required property Editor editor
    property int choice: 0

    acceptText: qsTr("Create")
    title: qsTr("New game, with rules of your own")

    onAccepted: {
        const game = editor.library.ownGames.get(choice);
        editor.opener.openSource(game.levelText);
    }

    Rows {
        model: prompt.visible ? prompt.editor.library.ownGames : null

        delegate: ListRow {
            required property string game
            required property int index
            required property string thumbnail
            required property string title

            chosen: index === prompt.choice
            detail: game
            objectName: "template " + title
            picture: thumbnail
            pictureSize: 72
            text: title

            onActiveFocusChanged: if (activeFocus) prompt.choice = index
            onClicked: prompt.choice = index
            onDoubleClicked: prompt.accept()
        }
    }

    PlainLabel {
        Layout.fillWidth: true
        color: Theme.faintInk
        text: qsTr("The game is one PuzzleScript file, which also runs at puzzlescript.net.")
    }
}
