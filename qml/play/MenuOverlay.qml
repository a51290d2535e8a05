pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// Over a game of menus: how it stands, what is under the cursor, the open menu, and a card being inspected.
Item {
    id: overlay

    required property Commands commands
    // How far the map stands from the left edge.
    required property int inset
    readonly property Menus menus: commands.menus
    readonly property TurnClock turnClock: commands.turnClock
    readonly property var counters: menus.counters
    readonly property var facts: menus.facts

    Card {
        id: standing

        x: 12
        y: 12

        ColumnLayout {
            spacing: 4

            PlainLabel {
                Layout.preferredWidth: 150
                font.bold: true
                font.pixelSize: 16
                objectName: "gameStatus"
                text: overlay.menus.status
            }
            ChartView { Layout.fillWidth: true; chart: overlay.commands.host.chart }
            PlainLabel { Layout.preferredWidth: 150; objectName: "counters"; text: overlay.counters.join("\n") }
            Row {
                visible: overlay.turnClock.available

                FlatButton { action: overlay.commands.named("pause"); objectName: "pause"; padding: 4 }
                FlatButton {
                    action: overlay.commands.named("Wait")
                    glyph: "skip_next"
                    objectName: "step"
                    padding: 4
                    text: qsTr("Let one turn pass")
                }
                FlatButton { action: overlay.commands.named("slower"); padding: 4 }
                PlainLabel {
                    height: 28
                    horizontalAlignment: Text.AlignHCenter
                    objectName: "speed"
                    text: overlay.turnClock.speed + "×"
                    verticalAlignment: Text.AlignVCenter
                    width: 36
                }
                FlatButton { action: overlay.commands.named("faster"); objectName: "faster"; padding: 4 }
            }
            Rows {
                model: overlay.turnClock.available ? [] : overlay.menus.buttons

                delegate: FlatButton {
                    required property string modelData

                    enabled: !overlay.menus.locked
                    keys: overlay.commands.keysOf(modelData)
                    labelled: true
                    objectName: "order " + modelData
                    primary: true
                    text: modelData
                    onClicked: overlay.menus.press(modelData)
                }
            }
        }
    }
    Card {
        anchors.top: standing.bottom
        anchors.topMargin: 8
        // The pointer goes through to the map.
        enabled: false
        visible: overlay.facts.length > 0
        x: 12

        ColumnLayout {
            spacing: 2

            PlainLabel {
                Layout.preferredWidth: 150
                font.bold: true
                objectName: "factsTitle"
                text: overlay.facts[0] ?? ""
            }
            PlainLabel {
                Layout.preferredWidth: 150
                objectName: "facts"
                text: overlay.facts.slice(1).join("\n")
                visible: text !== ""
            }
        }
    }
    Card {
        padding: 4
        visible: overlay.menus.items.length > 0
        x: Math.max(0, Math.min(overlay.inset + overlay.menus.anchor.x, overlay.width - width))
        y: Math.max(0, Math.min(overlay.menus.anchor.y - 18, overlay.height - height))

        Column {
            Repeater {
                model: overlay.menus.items

                FlatButton {
                    required property int index
                    required property string modelData

                    keys: overlay.commands.keysOf("slot" + (index + 1))
                    labelled: true
                    objectName: "item " + modelData
                    text: modelData
                    width: Math.max(implicitWidth, overlay.turnClock.available ? 80 : 136)
                    onClicked: overlay.menus.choose(index)
                }
            }
        }
    }
    Card {
        anchors.centerIn: parent
        visible: overlay.menus.inspected.count > 0

        ColumnLayout {
            Item {
                Layout.preferredHeight: 220
                Layout.preferredWidth: 190

                Repeater {
                    model: overlay.menus.inspected

                    CardFace {
                        id: face

                        height: 220
                        width: 190

                        Rectangle {
                            anchors.fill: parent
                            border.color: face.colour
                            border.width: 7
                            color: "#fdf6e3"
                            radius: 12
                            z: -1
                        }
                    }
                }
            }
            PlainLabel { Layout.preferredWidth: 190; objectName: "inspected"; text: overlay.menus.inspectedFacts }
            FlatButton {
                Layout.alignment: Qt.AlignHCenter
                keys: overlay.commands.keysOf("putAway")
                labelled: true
                objectName: "closeInspection"
                primary: true
                text: qsTr("Close")
                onClicked: overlay.menus.cancel()
            }
        }
    }
}
