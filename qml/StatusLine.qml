import QtQuick
import QtQuick.Layouts
import Tileproof

Rectangle {
    id: line

    required property Editor editor
    readonly property Storage storage: editor.storage
    readonly property string advice: {
        const playtest = editor.playtest;
        if (!playtest.active)
            return editor.toolbox.hoveredCell || qsTr("Drag to edit, right-click to pick a brush, wheel to zoom, middle-drag to pan");
        if (editor.orders.active)
            return qsTr("Click a unit or press 1-4, then a marked cell (or arrows and Return). W waits, Z undoes, R restarts, F5 edits");
        if (playtest.heldSlot >= 0)
            return qsTr("Click a tile to use the tool, or press Escape to put it away");
        const choosing = playtest.walkerCount > 1 ? qsTr("Tab or a click chooses who, ") : "";
        const using = playtest.tools.length > 0 ? qsTr("1-9 choose a tool, ") : "";
        return qsTr("Arrows walk, %1Z undoes, R restarts, F5 edits").arg(choosing + using);
    }

    signal browseRequested(step: int)

    function flash(message: string, warns: bool): void {
        notice.text = message;
        notice.color = warns ? Theme.bad : Theme.good;
        noticeTimer.restart();
    }

    color: Theme.panel
    implicitHeight: 28

    Timer { id: noticeTimer; interval: 5000 }
    Rectangle { color: Theme.line; height: 1; width: parent.width }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 12
        anchors.rightMargin: 12
        spacing: 14

        PlainLabel {
            Layout.fillWidth: true
            color: Theme.faintInk
            elide: Text.ElideRight
            objectName: "advice"
            text: line.advice
            wrapMode: Text.NoWrap
        }
        PlainLabel { id: notice; font.bold: true; objectName: "notice"; visible: noticeTimer.running }
        RowLayout {
            visible: line.storage.levelCount > 1

            FlatButton {
                enabled: line.storage.levelNumber > 1
                glyph: "chevron_left"
                padding: 2
                text: qsTr("Previous level")
                onClicked: line.browseRequested(-1)
            }
            PlainLabel { text: qsTr("Level %1 of %2").arg(line.storage.levelNumber).arg(line.storage.levelCount) }
            FlatButton {
                enabled: line.storage.levelNumber < line.storage.levelCount
                glyph: "chevron_right"
                objectName: "nextLevel"
                padding: 2
                text: qsTr("Next level")
                onClicked: line.browseRequested(1)
            }
        }
        PlainLabel {
            color: Theme.faintInk
            text: "%1 × %2".arg(line.editor.document.size.width).arg(line.editor.document.size.height)
        }
    }
}
