pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

// A titled list of choices, for keys and mouse alike.
FocusScope {
    id: menu

    property string title
    property string note
    property bool noteWarns: false
    property bool hasBack: true
    property int count: rows.length
    // Each has a `text`, and perhaps a `detail`, `value`, `glyph`, `share` (0 to 1, for a slider) and `dim`.
    property var rows: []
    property alias current: list.currentIndex

    signal chosen(index: int)
    signal slid(index: int, share: real)
    signal back

    // A menu that is too long to make at once has its own, and its own count.
    function rowAt(index: int): var {
        return rows[index] ?? {};
    }
    function moveBy(rows: int): void {
        current = Math.max(0, Math.min(current + rows, count - 1));
    }
    function slideBy(step: real): void {
        const share = rowAt(current).share;
        if (share !== undefined)
            slid(current, Math.max(0, Math.min(share + step, 1)));
    }

    Keys.onDownPressed: current = (current + 1) % count
    Keys.onEnterPressed: event => { if (!event.isAutoRepeat) chosen(current); }
    Keys.onEscapePressed: back()
    Keys.onLeftPressed: slideBy(-0.1)
    Keys.onPressed: event => {
        const rows = ({
            [Qt.Key_PageUp]: -10, [Qt.Key_PageDown]: 10, [Qt.Key_Home]: -count, [Qt.Key_End]: count
        })[event.key];
        if (rows !== undefined)
            moveBy(rows);
    }
    Keys.onReturnPressed: event => { if (!event.isAutoRepeat) chosen(current); }
    Keys.onRightPressed: slideBy(0.1)
    Keys.onSpacePressed: event => { if (!event.isAutoRepeat) chosen(current); }
    Keys.onUpPressed: current = (current + count - 1) % count

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 24
        spacing: 12

        RowLayout {
            FlatButton {
                focusPolicy: Qt.NoFocus
                glyph: "arrow_back"
                glyphSize: 26
                objectName: "back"
                text: qsTr("Back")
                keys: "Esc"
                visible: menu.hasBack
                onClicked: menu.back()
            }
            PlainLabel {
                Layout.fillWidth: true
                elide: Text.ElideRight
                font.bold: true
                font.pixelSize: 30
                leftPadding: menu.hasBack ? 0 : 12
                maximumLineCount: 2
                objectName: "menuTitle"
                text: menu.title
            }
        }
        ListView {
            id: list

            Layout.fillHeight: true
            Layout.fillWidth: true
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            highlightMoveDuration: 0
            keyNavigationEnabled: false
            model: menu.count
            spacing: 2

            ScrollBar.vertical: ScrollBar {
                policy: list.contentHeight > list.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
            }
            delegate: MenuRow {
                required property int index

                current: menu.current === index
                row: menu.rowAt(index)
                width: list.width - 12

                onClicked: {
                    menu.current = index;
                    menu.chosen(index);
                }
                onPointed: menu.current = index
                onSlid: share => menu.slid(index, share)
            }
        }
        PlainLabel {
            Layout.fillWidth: true
            color: menu.noteWarns ? Theme.warning : Theme.faintInk
            font.pixelSize: 14
            leftPadding: 12
            objectName: "menuNote"
            text: menu.note
            visible: text !== ""
        }
    }
}
