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
    readonly property bool isGame: editor.document.hasSource

    signal lineChosen(line: int)

    // Those of a game, before one of its levels or after the last.
    component GameMessages: PlainLabel {
        id: messages

        required property int before
        required property var texts

        color: Theme.faintInk
        elide: Text.ElideRight
        font.italic: true
        font.pixelSize: 11
        maximumLineCount: 3
        objectName: "messages " + (before + 1)
        padding: 4
        leftPadding: 12
        text: Array.from(texts).map(message => "“" + message + "”").join("\n")
        visible: text !== ""
        width: list.width - 8

        TapHandler { onTapped: panel.lineChosen(panel.editor.gameLevels.lineOf(messages.before)) }
    }

    // Inside an Item, as Qt 6.4 does not always arrange a layout that is itself a page of a StackLayout.
    ColumnLayout {
        anchors.fill: parent
        spacing: 2

        PlainLabel {
            Layout.fillWidth: true
            elide: Text.ElideRight
            font.bold: true
            leftPadding: 12
            text: panel.pack.title
            topPadding: 8
            visible: panel.count > 0
            wrapMode: Text.NoWrap
        }
        RowLayout {
            Layout.leftMargin: 4
            Layout.rightMargin: 4
            spacing: 0
            visible: panel.count > 0

            FlatButton {
                action: panel.commands.named("checkAll")
                labelled: true
                objectName: "checkAll"
                visible: !panel.browser.checking
            }
            FlatButton {
                glyph: "stop"
                labelled: true
                text: qsTr("Stop")
                visible: panel.browser.checking
                onClicked: panel.browser.stop()
            }
            Item { Layout.fillWidth: true }

            FlatButton {
                action: panel.commands.named("addLevel")
                objectName: "addLevel"
                padding: 3
                visible: panel.isGame
            }

            FlatButton {
                action: panel.commands.named("removeLevel")
                objectName: "removeLevel"
                padding: 3
                visible: panel.isGame
            }
            FlatButton {
                enabled: panel.pack.canReorder
                glyph: "arrow_upward"
                objectName: "earlier"
                padding: 3
                text: panel.isGame ? qsTr("Move the level earlier")
                                   : qsTr("Move the level earlier, and save the pack")
                onClicked: panel.pack.reorder(-1)
            }
            FlatButton {
                enabled: panel.pack.canReorder
                glyph: "arrow_downward"
                objectName: "later"
                padding: 3
                text: panel.isGame ? qsTr("Move the level later") : qsTr("Move the level later, and save the pack")
                onClicked: panel.pack.reorder(1)
            }
        }
        PlainList {
            id: list

            Layout.fillHeight: true
            Layout.fillWidth: true
            model: panel.visible ? panel.browser : null
            placeholder: qsTr("Open a pack, a collection, a game or a folder to see its levels here.")

            delegate: ListRow {
                id: entry

                required picture
                required property int index
                required property string title
                required property string section
                required property string verdict
                required property real difficulty
                required property var messages

                chosen: index + 1 === panel.pack.levelNumber
                detail: Array.of(section, difficulty > 0 ? qsTr("about %1").arg(difficulty.toFixed(1)) : "")
                    .filter(part => part !== "").join(", ")
                objectName: "level " + (index + 1)
                pictureSize: 52
                text: title
                topInset: above.visible ? above.height : 0
                topPadding: topInset + 4
                width: list.width

                extras: Rectangle {
                    color: Theme.fillOf(entry.verdict)
                    height: 18
                    radius: 9
                    visible: entry.verdict !== ""
                    width: badge.implicitWidth + 12

                    PlainLabel {
                        id: badge

                        anchors.centerIn: parent
                        color: Theme.bright
                        font.pixelSize: 10
                        objectName: "badge " + (entry.index + 1)
                        text: entry.verdict
                    }
                }

                onClicked: {
                    panel.files.finishTyping();
                    panel.pack.showLevel(index);
                }

                GameMessages { id: above; before: entry.index; texts: entry.messages }
            }
        }
        GameMessages {
            Layout.fillWidth: true
            before: panel.count
            texts: panel.editor.gameLevels.closingMessages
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
