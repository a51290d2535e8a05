import QtQuick
import QtQuick.Controls

SplitView {
    handle: Rectangle {
        color: SplitHandle.hovered || SplitHandle.pressed ? Theme.accent : Theme.line
        implicitHeight: 3
        implicitWidth: 3
    }
}
