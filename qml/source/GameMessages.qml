import QtQuick
import Tileproof

// The messages of a game that stand before one of its levels, or after the last.
PlainLabel {
    id: messages

    required property var texts

    signal chosen

    color: Theme.faintInk
    elide: Text.ElideRight
    font.italic: true
    font.pixelSize: 11
    leftPadding: 12
    maximumLineCount: 3
    padding: 4
    text: Array.from(texts).map(message => "“" + message + "”").join("\n")
    visible: text !== ""

    TapHandler { onTapped: messages.chosen() }
}
