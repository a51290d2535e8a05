import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

ColumnLayout {
    id: panel

    required property TextPane pane

    function refresh(): void {
        if (visible)
            area.show(pane.text());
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

        CodeArea {
            id: area

            Accessible.name: qsTr("The level as text")
            leftPadding: 12
            objectName: "levelText"

            onTyped: text => panel.pane.type(text)
        }
    }
    PlainLabel { Layout.fillWidth: true; color: Theme.bad; objectName: "textFault"; padding: 6; text: panel.pane.fault; visible: text !== "" }
}
