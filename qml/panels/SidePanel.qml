import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

// A column that scrolls when the window is too short for it.
Rectangle {
    id: panel

    default property alias content: column.data
    property int margin: 10
    // A hidden page has no width, and wrapped text in a column of none never settles.
    readonly property int innerWidth: Math.max(120, width - 2 * margin - 4)
    readonly property Item focused: Window.activeFocusItem

    color: Theme.panel

    // What the keyboard reaches must be seen.
    onFocusedChanged: {
        let above = focused;
        while (above && above !== column)
            above = above.parent;
        if (!above)
            return;
        const top = focused.mapToItem(scroller.contentItem, 0, 0).y;
        scroller.contentY = Math.max(0,
            Math.min(top - margin, Math.max(scroller.contentY, top + focused.height + margin - scroller.height)));
    }

    Flickable {
        id: scroller

        anchors.fill: parent
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: column.implicitHeight + 2 * panel.margin

        ScrollBar.vertical: ScrollBar {
            policy: scroller.contentHeight > scroller.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }

        ColumnLayout {
            id: column

            spacing: 10
            width: panel.innerWidth
            x: panel.margin
            y: panel.margin
        }
    }
}
