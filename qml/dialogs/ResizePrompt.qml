import QtQuick
import QtQuick.Layouts
import Tileproof

Prompt {
    id: prompt

    required property Document document

    acceptText: qsTr("Resize")
    title: qsTr("Resize the map")

    onAboutToShow: {
        size.columns = document.size.width;
        size.rows = document.size.height;
    }
    onAccepted: document.resize(size.columns, size.rows)

    SizeFields { id: size; most: prompt.document.maxSide }
    PlainLabel {
        Layout.fillWidth: true
        color: Theme.faintInk
        text: qsTr("The map grows or shrinks at its east and south edges.")
    }
}
