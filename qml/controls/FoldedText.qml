import QtQuick
import QtQuick.Layouts

// Lines of text, of which only the first few show until more are asked for.
ColumnLayout {
    id: folded

    property string text
    property int fewest: 3
    property bool isOpen: false
    readonly property var lines: text.split("\n")
    readonly property bool isLong: lines.length > fewest + 1

    spacing: 0
    visible: text !== ""

    PlainLabel {
        Layout.fillWidth: true
        objectName: folded.objectName + " text"
        text: folded.isLong && !folded.isOpen ? folded.lines.slice(0, folded.fewest).join("\n") : folded.text
    }
    FlatButton {
        glyph: folded.isOpen ? "expand_less" : "expand_more"
        glyphSize: 16
        horizontalPadding: 0
        labelled: true
        objectName: "unfold " + folded.objectName
        text: folded.isOpen ? qsTr("Show fewer") : qsTr("Show all %1").arg(folded.lines.length)
        verticalPadding: 0
        visible: folded.isLong
        onClicked: folded.isOpen = !folded.isOpen
    }
}
