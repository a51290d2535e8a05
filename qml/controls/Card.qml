import QtQuick
import QtQuick.Controls

// A raised box that takes the size of what it holds.
Pane {
    padding: 10

    background: Rectangle {
        border.color: Theme.line
        color: Theme.card
        radius: Theme.radius
    }
}
