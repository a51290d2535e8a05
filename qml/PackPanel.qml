pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// The pack's levels, with a chart of how hard they seem.
ColumnLayout {
    id: panel

    required property EditorCommands commands
    required property Editor editor
    required property FileFlow files
    readonly property PackBrowser pack: editor.pack
    readonly property Storage storage: editor.storage
    readonly property int count: visible ? storage.levelCount : 0

    spacing: 2

    PlainLabel { Layout.fillWidth: true; elide: Text.ElideRight; font.bold: true; leftPadding: 12; text: panel.storage.packTitle; topPadding: 8; visible: panel.count > 0; wrapMode: Text.NoWrap }
    RowLayout {
        Layout.leftMargin: 4
        Layout.rightMargin: 4
        spacing: 0
        visible: panel.count > 0

        FlatButton { action: panel.commands.named("checkAll"); labelled: true; objectName: "checkAll"; visible: !panel.pack.checking }
        FlatButton { glyph: "stop"; labelled: true; text: qsTr("Stop"); visible: panel.pack.checking; onClicked: panel.pack.stop() }
        Item { Layout.fillWidth: true }
        FlatButton { enabled: panel.storage.canReorder; glyph: "arrow_upward"; objectName: "earlier"; text: qsTr("Move the level earlier, and save the pack"); onClicked: panel.storage.reorder(-1) }
        FlatButton { enabled: panel.storage.canReorder; glyph: "arrow_downward"; objectName: "later"; text: qsTr("Move the level later, and save the pack"); onClicked: panel.storage.reorder(1) }
    }
    PlainList {
        id: list

        Layout.fillHeight: true
        Layout.fillWidth: true
        model: panel.count
        placeholder: qsTr("Open a pack, a collection or a folder to see its levels here.")

        delegate: ListRow {
            id: entry

            required property int index
            readonly property var row: panel.pack.revision >= 0 ? panel.pack.row(index) : null

            chosen: index + 1 === panel.storage.levelNumber
            detail: [row.section, row.difficulty > 0 ? qsTr("about %1").arg(row.difficulty.toFixed(1)) : ""].filter(part => part !== "").join(", ")
            objectName: "level " + (index + 1)
            picture: row.picture
            pictureSize: 52
            text: row.title
            width: list.width

            extras: Rectangle {
                color: Theme.fillOf(entry.row.verdict)
                height: 18
                radius: 9
                visible: entry.row.verdict !== ""
                width: badge.implicitWidth + 12

                PlainLabel { id: badge; anchors.centerIn: parent; color: Theme.bright; font.pixelSize: 10; objectName: "badge " + (entry.index + 1); text: entry.row.verdict }
            }

            onClicked: {
                panel.files.finishTyping();
                panel.storage.showLevel(index);
            }
        }
    }
    Heading { Layout.leftMargin: 12; text: qsTr("Estimated difficulty"); visible: chart.visible }
    Row {
        id: chart

        // A long collection is sampled.
        readonly property int bars: Math.min(panel.count, 100)

        Layout.bottomMargin: 8
        Layout.leftMargin: 12
        Layout.preferredHeight: 48
        Layout.preferredWidth: 10
        objectName: "chart"
        visible: bars > 1

        Repeater {
            model: chart.bars

            Item {
                id: column

                required property int index
                readonly property int level: Math.floor(index * panel.count / chart.bars)

                height: chart.height
                width: (panel.width - 24) / chart.bars

                Rectangle {
                    anchors.bottom: parent.bottom
                    color: column.level + 1 === panel.storage.levelNumber ? Theme.accent : Theme.faintInk
                    height: Math.max(1, panel.pack.revision >= 0 ? column.height * panel.pack.difficulty(column.level) / 10 : 0)
                    objectName: "bar " + (column.level + 1)
                    width: 0.8 * column.width
                }
            }
        }
    }
}
