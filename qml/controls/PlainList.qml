import QtQuick
import QtQuick.Controls

ListView {
    id: list

    // Shown while it has no rows.
    property string placeholder
    readonly property Item focused: Window.activeFocusItem

    boundsBehavior: Flickable.StopAtBounds
    clip: true

    ScrollBar.vertical: ScrollBar {
        policy: list.contentHeight > list.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }

    // A row that the keyboard reaches must be seen.
    onFocusedChanged: {
        if (focused && focused.parent === contentItem)
            positionViewAtIndex(indexAt(1, focused.y + 1), ListView.Contain);
    }

    PlainLabel {
        color: Theme.faintInk
        padding: 12
        text: list.placeholder
        visible: list.count === 0
        width: list.width
    }
}
