import QtQuick
import Tileproof

// The pack's picture or, without one, its title over its first level.
Item {
    id: page

    required property Campaign campaign

    signal done

    objectName: "intro"

    Keys.onPressed: event => {
        event.accepted = true;
        done();
    }

    Timer { interval: 5000; running: page.visible; onTriggered: page.done() }
    PlainLabel {
        color: Theme.accent
        elide: Text.ElideRight
        font.bold: true
        font.pixelSize: page.height / 11
        horizontalAlignment: Text.AlignHCenter
        maximumLineCount: 2
        padding: 20
        text: page.campaign.title
        width: page.width
    }
    Image { anchors.fill: parent; fillMode: Image.PreserveAspectCrop; mipmap: true; source: page.campaign.picture }
    MouseArea { acceptedButtons: Qt.AllButtons; anchors.fill: parent; onClicked: page.done() }
}
