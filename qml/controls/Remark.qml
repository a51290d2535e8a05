import QtQuick
import QtQuick.Layouts

// A small, faint line in a column, which takes no room while it is empty.
PlainLabel {
    Layout.fillWidth: true
    color: Theme.faintInk
    font.pixelSize: 11
    visible: text !== ""
}
