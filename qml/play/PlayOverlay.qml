pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// What any game shows over the map: how it stands, why a move was refused, and the tools in hand.
Item {
    id: overlay

    required property Commands commands
    required property int inset
    readonly property Playtest playtest: commands.playtest
    readonly property Orders orders: commands.host.orders
    property string advice
    property bool keepsScore: true

    BattleCard {
        keepsScore: overlay.keepsScore
        host: overlay.commands.host
        visible: overlay.orders.active
        x: 12
        y: 12
    }
    MenuOverlay {
        anchors.fill: parent
        commands: overlay.commands
        inset: overlay.inset
        visible: overlay.commands.menus.active
    }
    ColumnLayout {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 12
        anchors.horizontalCenter: parent.horizontalCenter

        Card {
            Layout.alignment: Qt.AlignHCenter
            visible: overlay.advice !== ""

            PlainLabel { font.bold: true; objectName: "hintText"; text: overlay.advice }
        }
        Card {
            Layout.alignment: Qt.AlignHCenter
            visible: overlay.playtest.remark !== "" && !overlay.playtest.lost && !overlay.playtest.animating

            PlainLabel { color: Theme.warning; objectName: "remark"; text: overlay.playtest.remark }
        }
        Card {
            Layout.alignment: Qt.AlignHCenter
            padding: 5
            visible: overlay.orders.buttons.length > 0

            Row {
                spacing: 5

                Repeater {
                    model: overlay.orders.buttons

                    FlatButton {
                        required property string modelData

                        keys: overlay.commands.keysOf(modelData)
                        labelled: true
                        objectName: "order " + modelData
                        text: modelData
                        onClicked: overlay.orders.press(modelData)
                    }
                }
            }
        }
        Card {
            Layout.alignment: Qt.AlignHCenter
            padding: 5
            visible: overlay.playtest.tools.count > 0

            Row {
                spacing: 5

                Repeater {
                    model: overlay.playtest.tools

                    ToolSlot {
                        required property int index
                        required property string iconId
                        required property string label
                        required property string name

                        chosen: overlay.playtest.heldSlot === index
                        // A row that is being removed has the index -1.
                        keys: index >= 0 && index < 9 ? overlay.commands.keysOf("slot" + (index + 1)) : ""
                        objectName: "held " + name
                        picture: `image://icons/${iconId}/${overlay.commands.camera.quarter}`
                        pictureSize: 44
                        text: label
                        onClicked: overlay.playtest.chooseSlot(index)
                    }
                }
            }
        }
    }

    // A click goes through to the map, which dismisses it.
    Rectangle {
        anchors.fill: parent
        color: overlay.playtest.messagePaper
        visible: overlay.playtest.showsMessage
        z: 1

        PlainLabel {
            anchors.fill: parent
            anchors.margins: 40
            color: overlay.playtest.messageInk
            font.family: "monospace"
            font.pixelSize: 22
            fontSizeMode: Text.Fit
            horizontalAlignment: Text.AlignHCenter
            objectName: "gameMessage"
            text: overlay.playtest.message
            verticalAlignment: Text.AlignVCenter
        }

        PlainLabel {
            anchors.bottom: parent.bottom
            anchors.horizontalCenter: parent.horizontalCenter
            color: overlay.playtest.messageInk
            opacity: 0.7
            padding: 14
            text: qsTr("Press %1 to go on").arg(overlay.commands.keysOf("action"))
        }
    }
}
