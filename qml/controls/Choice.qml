pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

// A drop-down list with a name.
ComboBox {
    id: box

    required property string label
    // If set, it shows this row whatever the user picks, until the pick has changed this too.
    property int heldIndex: -1

    function showHeld(): void {
        if (heldIndex >= 0)
            currentIndex = heldIndex;
    }

    Accessible.name: label
    Layout.fillWidth: true
    font.pixelSize: 13

    // The style's own rows would read "&" and markup in users' text.
    delegate: MenuItem {
        id: row

        required property int index
        required property var model

        highlighted: box.highlightedIndex === index
        hoverEnabled: box.hoverEnabled
        text: (box.textRole === "" ? model.modelData : model[box.textRole] ?? model.modelData?.[box.textRole]) ?? ""
        width: box.width - 2

        contentItem: PlainLabel {
            color: row.down || row.highlighted ? Theme.bright : Theme.ink
            elide: Text.ElideRight
            font.weight: box.currentIndex === row.index ? Font.DemiBold : Font.Normal
            objectName: "choice " + text
            text: row.text
            wrapMode: Text.NoWrap
        }
    }

    Component.onCompleted: showHeld()
    onActivated: showHeld()
    onHeldIndexChanged: showHeld()
    onModelChanged: showHeld()

    Tip { text: box.label }
}
