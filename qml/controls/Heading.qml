import QtQuick

PlainLabel {
    color: Theme.faintInk
    font.bold: true
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 0.6
    font.pixelSize: 11
}
