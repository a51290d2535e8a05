pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

SidePanel {
    id: page

    required property EditorCommands commands
    required property Editor editor
    readonly property var recent: commands.options.recent

    component Tile: ListRow {
        required property string title
        required property string game
        required property string thumbnail
        required property string levelText
        property bool isSource: false

        detail: game
        objectName: "start with " + title
        picture: thumbnail
        pictureSize: 96
        text: title
        width: 236
        onClicked: isSource ? page.editor.opener.openSource(levelText) : page.editor.opener.openText(levelText)
    }

    margin: 32

    PlainLabel { font.bold: true; font.pixelSize: 24; text: qsTr("Draw a puzzle, and see it proved") }
    Row {
        spacing: 8

        FlatButton { action: page.commands.named("new"); labelled: true; primary: true }
        FlatButton { action: page.commands.named("newPack"); labelled: true; objectName: "newPack" }
        FlatButton { action: page.commands.named("newGame"); labelled: true; objectName: "newGame" }
        FlatButton { action: page.commands.named("open"); labelled: true }
        FlatButton {
            glyph: "arrow_back"
            labelled: true
            objectName: "back"
            text: qsTr("Back to my levels")
            visible: page.editor.tabs.hasLevels
            onClicked: page.editor.tabs.atStart = false
        }
    }
    Heading { text: qsTr("Recent"); visible: page.recent.length > 0 }
    Flow {
        Layout.fillWidth: true

        Repeater {
            model: page.visible ? page.recent : []

            ListRow {
                required property string modelData

                detail: modelData
                objectName: "recent " + text
                text: modelData.split("/").pop()
                width: 295
                onClicked: page.editor.opener.openPath(modelData)
            }
        }
    }
    Heading { text: qsTr("A game with rules of your own") }

    Flow {
        Layout.fillWidth: true

        Repeater { model: page.visible ? page.editor.library.ownGames : null; Tile { isSource: true } }
    }

    Heading { text: qsTr("Templates") }
    Flow {
        Layout.fillWidth: true
        Repeater { model: page.visible ? page.editor.library.templates : null; Tile {} }
    }
    Heading { text: qsTr("Samples") }
    Flow {
        Layout.fillWidth: true
        Repeater { model: page.visible ? page.editor.library.samples : null; Tile {} }
    }
}
