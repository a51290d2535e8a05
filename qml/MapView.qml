import QtQuick
import Tileproof

// The 3D view, and what the mouse and the playing keys do in it.
Item {
    id: view

    required property Editor editor
    readonly property Playtest playtest: editor.playtest
    readonly property Orders orders: editor.orders
    readonly property var orderButtons: orders.buttons
    readonly property Stage stage: editor.stage
    // In the order of Playtest.Way.
    readonly property var arrowKeys: [Qt.Key_Up, Qt.Key_Right, Qt.Key_Down, Qt.Key_Left]

    function orderKey(key: int): bool {
        const way = arrowKeys.indexOf(key);
        const button = orderButtons.find(name => name.charCodeAt(0) === key);
        if (way >= 0)
            orders.moveCursor(way);
        else if (key >= Qt.Key_1 && key <= Qt.Key_9)
            orders.select(key - Qt.Key_1);
        else if (key === Qt.Key_Escape)
            orders.select(-1);
        else if (key === Qt.Key_Return || key === Qt.Key_Enter || key === Qt.Key_Space)
            orders.confirm();
        else if (button)
            orders.press(button);
        else
            return false;
        return true;
    }
    function playKey(key: int): bool {
        const way = arrowKeys.indexOf(key);
        if (way >= 0)
            playtest.walk(way);
        else if (key >= Qt.Key_1 && key <= Qt.Key_9)
            playtest.chooseSlot(key - Qt.Key_1);
        else if (key === Qt.Key_Tab)
            playtest.nextWalker();
        else if (key === Qt.Key_Z || key === Qt.Key_Backspace)
            playtest.undo();
        else if (key === Qt.Key_Escape)
            playtest.chooseSlot(-1);
        else
            return false;
        return true;
    }

    focus: true
    objectName: "map"

    Keys.onPressed: event => event.accepted = (orders.active && orderKey(event.key)) || (playtest.active && playKey(event.key))

    Binding {
        property: "viewport"
        target: view.stage.camera
        value: Qt.size(view.width, view.height)
    }
    Diorama {
        anchors.fill: parent
        objectName: "diorama"
        showsCursor: !view.playtest.active || view.orders.active || view.playtest.heldSlot >= 0
        showsMisfits: !view.playtest.active
        stage: view.stage
    }
    UnitTags { anchors.fill: parent; stage: view.stage }
    PlainLabel {
        anchors.centerIn: parent
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("The 3D view needs OpenGL, and Qt is drawing without it here.\nOn Debian, install libgl1-mesa-dri and use a real display or xvfb-run.")
        visible: GraphicsInfo.api === GraphicsInfo.Software
    }
    MouseArea {
        id: mouseArea

        property point last

        acceptedButtons: Qt.LeftButton | Qt.MiddleButton | Qt.RightButton
        anchors.fill: parent
        hoverEnabled: true

        onCanceled: view.editor.toolbox.release()
        onExited: view.stage.leave()
        onPositionChanged: mouse => {
            const here = Qt.point(mouse.x, mouse.y);
            if (mouse.buttons & Qt.MiddleButton)
                view.stage.camera.pan(Qt.point(here.x - last.x, here.y - last.y));
            else if (mouse.buttons & Qt.LeftButton)
                view.editor.toolbox.drag(here);
            else
                view.stage.hover(here);
            last = here;
        }
        onPressed: mouse => {
            view.forceActiveFocus();
            last = Qt.point(mouse.x, mouse.y);
            view.stage.hover(last);
            if (mouse.button === Qt.LeftButton && view.orders.active)
                view.orders.confirm();
            else if (mouse.button === Qt.LeftButton && view.playtest.active)
                view.playtest.click(last);
            else if (mouse.button === Qt.LeftButton)
                view.editor.toolbox.press(last);
            else if (mouse.button === Qt.RightButton && !view.playtest.active)
                view.editor.toolbox.pick(last);
        }
        onReleased: {
            view.editor.toolbox.release();
            if (containsMouse)
                view.stage.hover(last);
        }
        onWheel: wheel => view.stage.camera.zoom(Math.pow(1.15, wheel.angleDelta.y / 120), Qt.point(wheel.x, wheel.y))
    }
    Compass {
        anchors.margins: 12
        anchors.right: parent.right
        anchors.top: parent.top
        bearing: view.stage.camera.bearing
    }
}
