import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

ColumnLayout {
    id: panel

    required property Document document
    readonly property bool isFaulty: !document.hasSource && typing.fault !== ""

    function refresh(): void {
        if (visible && !document.hasSource)
            area.show(typing.text());
    }

    spacing: 0

    Component.onCompleted: refresh()
    onVisibleChanged: refresh()

    TypedText { id: typing; document: panel.document; place: "[text]"; onOutdated: panel.refresh() }
    ScrollView {
        Layout.fillHeight: true
        Layout.fillWidth: true

        CodeArea {
            id: area

            Accessible.name: qsTr("The level as text")
            leftPadding: 12
            objectName: "levelText"

            onTyped: text => typing.type(text)
        }
    }
    PlainLabel {
        Layout.fillWidth: true
        color: Theme.bad
        objectName: "textFault"
        padding: 6
        text: panel.isFaulty ? typing.fault : ""
        visible: text !== ""
    }
}
