pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// The pack's levels, with a chart of how hard they seem.
Item {
    id: panel

    required property EditorCommands commands
    required property Editor editor
    required property FileFlow files
    readonly property PackBrowser browser: editor.packBrowser
    readonly property OpenPack pack: editor.pack
    readonly property int count: visible ? pack.levelCount : 0
    readonly property PackEditor packEditor: editor.packEditor
    // The row beside which a dragged level would go, or -1, and on which side.
    property int dropRow: -1
    property bool dropsAfter: false

    signal lineChosen(line: int)

    function aimAt(y: real): void {
        const seen = y - list.contentY;
        if (seen < 12 || seen > list.height - 12) {
            const step = seen < 12 ? -8 : 8;
            list.contentY = Math.max(list.originY,
                Math.min(list.contentY + step, list.originY + list.contentHeight - list.height));
        }
        const row = list.indexAt(1, y);
        dropRow = row >= 0 ? row : y < list.originY ? 0 : count - 1;
        const item = list.itemAtIndex(dropRow);
        dropsAfter = item !== null && y > item.y + item.height - 30;
        dropMark.y = item === null ? -10 : item.y + item.height - (dropsAfter ? 0 : 60) - list.contentY;
    }

    component For: FlatButton {
        required property string name

        action: panel.commands.named(name)
        glyphSize: 18
        objectName: name
        padding: 4
    }

    // Inside an Item, as Qt 6.4 does not always arrange a layout that is itself a page of a StackLayout.
    ColumnLayout {
        anchors.fill: parent
        spacing: 2

        RowLayout {
            Layout.leftMargin: 12
            Layout.rightMargin: 4
            Layout.topMargin: 4
            spacing: 0
            visible: panel.count > 0

            PlainLabel {
                Layout.fillWidth: true
                elide: Text.ElideRight
                font.bold: true
                objectName: "packTitle"
                text: panel.pack.title + (panel.packEditor.modified && !panel.editor.document.hasSource ? "*" : "")
                wrapMode: Text.NoWrap
            }
            For { name: "savePack"; visible: enabled }
            For { name: "packDetails"; visible: enabled }
            For { name: "checkAll"; visible: !panel.browser.checking }
            FlatButton {
                glyph: "stop"
                glyphSize: 18
                padding: 4
                text: qsTr("Stop")
                visible: panel.browser.checking
                onClicked: panel.browser.stop()
            }
            For { name: "playPack" }
        }
        Flow {
            Layout.fillWidth: true
            Layout.leftMargin: 6
            visible: panel.count > 0 && panel.packEditor.editable

            For { name: "addLevel" }
            For { name: "duplicateLevel" }
            For { name: "addFile"; visible: enabled }
            For { name: "renameLevel" }
            For { name: "removeLevel" }
            For { name: "earlier" }
            For { name: "later" }
            For { name: "startSection"; visible: panel.packEditor.isPack }
        }
        For { labelled: true; name: "addCurrent"; visible: enabled }
        For { labelled: true; name: "newPack"; visible: panel.count === 0 }
        PlainList {
            id: list

            Layout.fillHeight: true
            Layout.fillWidth: true
            model: panel.visible ? panel.browser : null
            placeholder: qsTr("Or open a pack, a collection, a game or a folder to see its levels here.")

            delegate: PackRow {
                editor: panel.editor
                width: list.width - 8

                onChosen: {
                    panel.files.finishTyping();
                    panel.pack.showLevel(index);
                }
                onDragged: y => panel.aimAt(y)
                onDropped: {
                    // The move changes this very row.
                    const move = panel.packEditor.move;
                    Qt.callLater(move, index, panel.dropRow, panel.dropsAfter); // qmllint disable type
                    panel.dropRow = -1;
                }
                onMessagesChosen: panel.lineChosen(panel.editor.gameLevels.lineOf(index))
                onRenaming: panel.commands.named("renameLevel").trigger()
                onSectionChosen: if (panel.packEditor.isPack) panel.files.pack.renameSection(index, section)
            }

            Rectangle {
                id: dropMark

                color: Theme.accent
                height: 3
                parent: list
                visible: panel.dropRow >= 0
                width: list.width
                z: 2
            }
        }
        GameMessages {
            Layout.fillWidth: true
            texts: panel.editor.gameLevels.closingMessages
            onChosen: panel.lineChosen(panel.editor.gameLevels.lineOf(panel.count))
        }
        Heading { Layout.leftMargin: 12; text: qsTr("Estimated difficulty"); visible: chart.visible }
        Row {
            id: chart

            readonly property int bars: panel.visible ? panel.browser.bars.count : 0

            Layout.bottomMargin: 8
            Layout.leftMargin: 12
            Layout.preferredHeight: 48
            Layout.preferredWidth: 10
            objectName: "chart"
            visible: bars > 1

            Repeater {
                model: panel.visible ? panel.browser.bars : null

                Item {
                    id: column

                    required property int number
                    required property real difficulty

                    height: chart.height
                    width: (panel.width - 24) / chart.bars

                    Rectangle {
                        anchors.bottom: parent.bottom
                        color: column.number === panel.pack.levelNumber ? Theme.accent : Theme.faintInk
                        height: Math.max(1, column.height * column.difficulty / 10)
                        objectName: "bar " + column.number
                        width: 0.8 * column.width
                    }
                }
            }
        }
    }
}
