import QtQuick
import QtQuick.Controls

// A tooltip for its parent. The attached one would read a user's text as markup.
Item {
    id: tip

    property string text

    anchors.fill: parent

    HoverHandler { id: hover }
    ToolTip {
        closePolicy: Popup.NoAutoClose
        delay: 600
        enabled: false
        visible: hover.hovered && tip.visible && tip.text !== ""
        width: Math.min(implicitWidth, 320)

        background: Rectangle { border.color: Theme.line; color: Theme.card; radius: 4 }
        contentItem: PlainLabel { font.pixelSize: 12; text: tip.text }
    }
}
