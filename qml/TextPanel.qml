import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

ColumnLayout {
    id: panel

    required property TextPane pane
    // What the level last gave or was given, so that only typing is passed on.
    property string agreed

    function refresh(): void {
        if (!visible)
            return;
        const place = area.cursorPosition;
        agreed = pane.text();
        area.text = agreed;
        area.cursorPosition = Math.min(place, area.length);
    }

    spacing: 0

    Component.onCompleted: refresh()
    onVisibleChanged: if (pane && pane.fault === "") refresh()

    Connections {
        function onOutdated(): void {
            panel.refresh();
        }

        target: panel.pane
    }
    ScrollView {
        Layout.fillHeight: true
        Layout.fillWidth: true

        TextArea {
            id: area

            Accessible.name: qsTr("The level as text")
            color: Theme.ink
            font.family: "monospace"
            leftPadding: 12
            objectName: "levelText"
            selectByMouse: true
            textFormat: TextEdit.PlainText

            Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
            onTextChanged: {
                if (text === panel.agreed)
                    return;
                panel.agreed = text;
                panel.pane.type(text);
            }
        }
    }
    PlainLabel { Layout.fillWidth: true; color: Theme.bad; objectName: "textFault"; padding: 6; text: panel.pane.fault; visible: text !== "" }
}
