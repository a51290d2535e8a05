pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

// The rules of the game in hand, and two more pages of the manual.
Prompt {
    id: prompt

    required property Editor editor
    readonly property bool isOwnGame: editor.document.hasSource
    readonly property var pages: Array.of([editor.document.game, qsTr("This game's rules")])
        .concat(isOwnGame ? [["own-game", qsTr("Your own game")]] : [])
        .concat([["glossary", qsTr("Words")], ["editor", qsTr("The editor")]])
    property int page: 0
    readonly property bool showsSource: isOwnGame && page === 0

    acceptText: qsTr("Close")
    cancellable: false
    title: qsTr("Help")
    width: Math.min(820, parent.width - 40)

    onAboutToShow: page = 0
    onPageChanged: scroller.contentY = 0

    Row {
        Repeater {
            model: prompt.pages.length

            FlatButton {
                required property int index

                chosen: prompt.page === index
                labelled: true
                objectName: "help " + index
                text: prompt.pages[index]?.[1] ?? ""
                verticalPadding: 3
                onClicked: prompt.page = index
            }
        }
    }
    Flickable {
        id: scroller

        function scrollBy(pixels: real): void {
            contentY = Math.max(0, Math.min(contentY + pixels, contentHeight - height));
        }

        Layout.fillWidth: true
        Layout.preferredHeight: prompt.parent.height - 190
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: body.height
        focus: true

        ScrollBar.vertical: ScrollBar { policy: ScrollBar.AlwaysOn }

        Keys.onDownPressed: scrollBy(60)
        Keys.onUpPressed: scrollBy(-60)

        PlainLabel {
            id: body

            font.family: prompt.showsSource ? "monospace" : prompt.font.family
            objectName: "helpText"
            text: !prompt.visible ? "" : prompt.showsSource ? prompt.editor.source.rules()
                : prompt.editor.library.manualPage(prompt.pages[prompt.page]?.[0] ?? "")
            // Only our own pages are read as markup.
            textFormat: prompt.showsSource ? Text.PlainText : Text.MarkdownText
            width: scroller.width - 16
        }
    }
}
