import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

// A column that scrolls when the window is too short for it.
Rectangle {
    default property alias content: column.data

    color: Theme.panel

    Flickable {
        id: scroller

        anchors.fill: parent
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: column.implicitHeight + 24

        ScrollBar.vertical: ScrollBar {
            policy: scroller.contentHeight > scroller.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }

        ColumnLayout {
            id: column

            spacing: 10
            width: scroller.width - 24
            x: 12
            y: 12
        }
    }
}
