import QtQuick
import QtQuick.Layouts
import Tileproof

// Asks for the name of the level's defeater.
FocusScope {
    id: page

    required property Player player
    readonly property var options: player.preferences.values
    readonly property var level: player.campaign.levels.get(player.current)

    signal done

    function sign(): void {
        player.sign(field.text);
        done();
    }

    Keys.onEscapePressed: done()
    onVisibleChanged: {
        field.text = options.playerName;
        field.selectAll();
    }

    ColumnLayout {
        anchors.verticalCenter: parent.verticalCenter
        spacing: 14
        width: page.width - 72
        x: 36

        PlainLabel {
            color: Theme.good
            font.bold: true
            font.pixelSize: 34
            objectName: "endingText"
            text: qsTr("You won!")
        }
        PlainLabel {
            Layout.fillWidth: true
            font.pixelSize: 17
            text: qsTr("Who defeated “%1”?").arg(page.level.title)
        }
        LineField {
            id: field

            focus: true
            font.pixelSize: 20
            label: qsTr("Your name")
            maximumLength: 40
            objectName: "defeater"
            padding: 8
            placeholderText: label
            onAccepted: page.sign()
        }
        RowLayout {
            FlatButton {
                keys: "Return"
                labelled: true
                objectName: "sign"
                primary: true
                text: qsTr("Keep the name")
                onClicked: page.sign()
            }
            FlatButton {
                keys: "Esc"
                labelled: true
                objectName: "skip"
                text: qsTr("Skip")
                onClicked: page.done()
            }
        }
        PlainLabel {
            Layout.fillWidth: true
            color: Theme.warning
            font.pixelSize: 14
            objectName: "notice"
            text: page.player.campaign.notice
        }
    }
}
