import QtQuick
import QtQuick.Controls

CheckBox {
    id: box

    property string tip: text

    Accessible.name: text
    padding: 2

    // The style's own label would read markup in users' text.
    contentItem: PlainLabel {
        elide: Text.ElideRight
        leftPadding: box.indicator.width + box.spacing
        opacity: enabled ? 1 : 0.5
        text: box.text
        verticalAlignment: Text.AlignVCenter
        wrapMode: Text.NoWrap
    }

    Tip { text: box.tip }
}
