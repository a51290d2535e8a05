pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// What the playtest shows over the map: the count of moves, the tools in hand, and how it ended.
Item {
    id: overlay

    required property Commands commands
    required property Editor editor
    required property int inset
    readonly property Playtest playtest: editor.playtest
    readonly property var values: editor.document.properties

    BattleCard { orders: overlay.editor.orders; playtest: overlay.playtest; visible: orders.active; x: 12; y: 12 }
    MenuOverlay { anchors.fill: parent; commands: overlay.commands; editor: overlay.editor; inset: overlay.inset; visible: overlay.editor.menus.active }
    Card {
        visible: !overlay.commands.pointing
        x: 12
        y: 12

        ColumnLayout {
            spacing: 2

            Heading { text: overlay.playtest.watching ? qsTr("Watching") : qsTr("Playtest") }
            PlainLabel {
                font.bold: true
                font.pixelSize: 16
                text: qsTr("Moves: %1").arg(overlay.playtest.moveCount)
            }
        }
    }
    Card {
        anchors.horizontalCenter: parent.horizontalCenter
        objectName: "ending"
        padding: 14
        visible: overlay.playtest.won || overlay.playtest.lost
        y: 12

        ColumnLayout {
            PlainLabel {
                Layout.alignment: Qt.AlignHCenter
                color: overlay.playtest.won ? Theme.good : Theme.bad
                font.bold: true
                font.pixelSize: 22
                objectName: "endingText"
                text: overlay.playtest.won ? qsTr("You won!") : qsTr("You lost")
            }
            PlainLabel {
                Layout.alignment: Qt.AlignHCenter
                text: overlay.playtest.remark
                visible: text !== ""
            }
            RowLayout {
                Layout.alignment: Qt.AlignHCenter

                FlatButton { action: overlay.commands.named("undo"); labelled: true; visible: overlay.playtest.lost }
                FlatButton { action: overlay.commands.named("restart"); labelled: true }
                FlatButton {
                    glyph: "bookmark"
                    labelled: true
                    objectName: "keepSolution"
                    text: qsTr("Record as intended solution")
                    visible: overlay.playtest.won && overlay.playtest.moves !== (overlay.values.solution ?? "")
                    onClicked: overlay.editor.document.setValue("solution", overlay.playtest.moves)
                }
            }
        }
    }
    ColumnLayout {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 12
        anchors.horizontalCenter: parent.horizontalCenter

        Card {
            Layout.alignment: Qt.AlignHCenter
            visible: overlay.editor.coach.advice !== ""

            PlainLabel { font.bold: true; objectName: "coaching"; text: overlay.editor.coach.advice }
        }
        Card {
            Layout.alignment: Qt.AlignHCenter
            visible: overlay.playtest.remark !== "" && !overlay.playtest.lost && !overlay.playtest.animating

            PlainLabel { color: Theme.warning; objectName: "remark"; text: overlay.playtest.remark }
        }
        Card {
            Layout.alignment: Qt.AlignHCenter
            padding: 5
            visible: overlay.editor.orders.buttons.length > 0

            Row {
                spacing: 5

                Repeater {
                    model: overlay.editor.orders.buttons

                    FlatButton {
                        required property string modelData

                        keys: overlay.commands.keysOf(modelData)
                        labelled: true
                        objectName: "order " + modelData
                        text: modelData
                        onClicked: overlay.editor.orders.press(modelData)
                    }
                }
            }
        }
        Card {
            Layout.alignment: Qt.AlignHCenter
            padding: 5
            visible: overlay.playtest.tools.length > 0

            Row {
                spacing: 5

                Repeater {
                    model: overlay.playtest.tools

                    ToolSlot {
                        required property int index
                        required property var modelData

                        chosen: overlay.playtest.heldSlot === index
                        count: modelData.count
                        keys: index < 9 ? overlay.commands.keysOf("slot" + (index + 1)) : ""
                        objectName: "held " + modelData.name
                        picture: "image://icons/%1/%2".arg(modelData.icon).arg(overlay.editor.stage.camera.quarter)
                        pictureSize: 44
                        text: modelData.label
                        onClicked: overlay.playtest.chooseSlot(index)
                    }
                }
            }
        }
    }
}
