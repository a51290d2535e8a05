import QtQuick
import QtQuick.Controls

ListView {
    id: list

    // Shown while it has no rows.
    property string placeholder

    boundsBehavior: Flickable.StopAtBounds
    clip: true

    ScrollBar.vertical: ScrollBar { policy: list.contentHeight > list.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff }

    PlainLabel { color: Theme.faintInk; padding: 12; text: list.placeholder; visible: list.count === 0; width: list.width }
}
