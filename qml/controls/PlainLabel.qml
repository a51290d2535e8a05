import QtQuick

// Titles and messages hold users' text, which must never be read as markup.
Text {
    color: Theme.ink
    font.pixelSize: 13
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
}
