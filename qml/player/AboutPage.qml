import QtQuick
import QtQuick.Controls
import Tileproof

// The pack's About.txt. A key or click ends it, unless the key scrolls a long text.
Rectangle {
    id: page

    required property string text
    required property string parting

    signal done

    color: Theme.panel

    Keys.onPressed: event => {
        const hidden = scroller.contentHeight - scroller.height;
        const step = ({
            [Qt.Key_Up]: -60, [Qt.Key_Down]: 60,
            [Qt.Key_PageUp]: -scroller.height, [Qt.Key_PageDown]: scroller.height
        })[event.key];
        event.accepted = true;
        if (step !== undefined && hidden > 0)
            scroller.contentY = Math.max(0, Math.min(scroller.contentY + step, hidden));
        else if (!event.isAutoRepeat)
            done();
    }

    MouseArea { anchors.fill: parent; onClicked: page.done() }
    Flickable {
        id: scroller

        anchors.centerIn: parent
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: body.height
        height: Math.min(contentHeight, page.height - 140)
        width: Math.min(700, page.width - 60)

        ScrollBar.vertical: ScrollBar {
            policy: scroller.contentHeight > scroller.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }

        PlainLabel {
            id: body

            font.pixelSize: 17
            lineHeight: 1.15
            objectName: "about"
            text: page.text
            width: scroller.width - 16
        }
        MouseArea { anchors.fill: body; onClicked: page.done() }
    }
    PlainLabel {
        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        bottomPadding: 28
        color: Theme.faintInk
        font.pixelSize: 14
        objectName: "parting"
        text: page.parting
    }
}
