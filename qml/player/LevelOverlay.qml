pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// Over a level of the pack: its title and hint, buttons for the mouse, and why it was lost.
PlayOverlay {
    id: overlay

    required property Player player
    readonly property var values: player.document.properties
    readonly property string hint: values.hint ?? ""
    readonly property bool showsHint: (commands as PlayerCommands).showsHint
    readonly property var level: player.campaign.levels.get(player.current)

    signal pausing

    component For: FlatButton {
        required property string name

        action: overlay.commands.named(name)
        focusPolicy: Qt.NoFocus
        glyphSize: 24
        objectName: name
    }

    keepsScore: false

    Card {
        anchors.horizontalCenter: parent.horizontalCenter
        // The pointer goes through to the map.
        enabled: false
        horizontalPadding: 16
        visible: !overlay.playtest.lost
        y: 12

        ColumnLayout {
            spacing: 2

            PlainLabel {
                Layout.alignment: Qt.AlignHCenter
                Layout.maximumWidth: overlay.width - 440
                elide: Text.ElideRight
                font.bold: true
                font.pixelSize: 18
                objectName: "levelTitle"
                text: overlay.level.title ?? ""
                wrapMode: Text.NoWrap
            }
            PlainLabel {
                Layout.alignment: Qt.AlignHCenter
                Layout.maximumWidth: overlay.width - 440
                color: Theme.faintInk
                font.pixelSize: 14
                horizontalAlignment: Text.AlignHCenter
                objectName: "levelHint"
                text: overlay.showsHint ? overlay.hint
                    : qsTr("%1 shows a hint").arg(overlay.commands.keysOf("showHint"))
                visible: overlay.hint !== ""
            }
        }
    }
    Card {
        anchors.right: parent.right
        anchors.rightMargin: 20
        padding: 4
        y: 84

        Column {
            FlatButton {
                focusPolicy: Qt.NoFocus
                glyph: "pause"
                glyphSize: 24
                keys: overlay.commands.keysOf("putAway")
                objectName: "pauseGame"
                text: qsTr("Pause")
                onClicked: overlay.pausing()
            }
            For { name: "takeBack" }
            For { name: "restart" }
            For { name: "turnLeft" }
            For { name: "turnRight" }
            For { chosen: overlay.showsHint; name: "showHint"; visible: overlay.hint !== "" }
        }
    }
    Ending { commands: overlay.commands; visible: overlay.playtest.lost }
}
