import QtQuick
import Tileproof

// The 3D view, and what the mouse and the keys do in it.
Rectangle {
    id: view

    required property Commands commands
    readonly property LevelHost host: commands.host
    // The editor's, while it edits.
    property Pen pen
    readonly property Stage stage: host.stage
    // Room for the windows of a game of menus, which would hide cells.
    readonly property int inset: host.menus.active ? 186 : 0

    signal clicking

    function noteShift(isDown: bool): void {
        if (pen)
            pen.drawsLine = isDown;
    }

    Accessible.name: qsTr("The map")
    Accessible.role: Accessible.Canvas
    activeFocusOnTab: true
    color: inset > 0 ? Theme.backdrop : "transparent"
    focus: true
    objectName: "map"

    Keys.onPressed: event => {
        noteShift(event.key === Qt.Key_Shift || (event.modifiers & Qt.ShiftModifier) !== 0);
        event.accepted = commands.pressOnMap(commands.preferences.nameOfKey(event.key, event.modifiers));
    }
    Keys.onReleased: event => noteShift(event.key !== Qt.Key_Shift && (event.modifiers & Qt.ShiftModifier) !== 0)

    Binding { property: "viewport"; target: view.stage.camera; value: Qt.size(sceneView.width, sceneView.height) }
    Rectangle {
        anchors.fill: sceneView
        clip: true
        color: Theme.backdrop
        visible: view.stage.flat

        ImageItem {
            height: view.stage.pictureSize.height
            image: visible ? view.stage.picture : undefined
            rotation: -view.stage.camera.bearing
            scale: view.stage.pictureScale
            smooth: false
            width: view.stage.pictureSize.width
            x: view.stage.pictureCentre.x - width / 2
            y: view.stage.pictureCentre.y - height / 2
        }
    }

    SceneView {
        id: sceneView

        anchors.fill: parent
        anchors.leftMargin: view.inset
        objectName: "sceneView"
        editing: view.pen !== null
        options: view.commands.options
        showsCursor: editing || view.commands.pointing || view.commands.playtest.heldSlot >= 0
        stage: view.stage
    }
    CardLabels { anchors.fill: sceneView; stage: view.stage }
    MapLabels { anchors.fill: sceneView; stage: view.stage }
    PlainLabel {
        anchors.centerIn: parent
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("The 3D view needs OpenGL, and Qt is drawing without it here.") + "\n"
            + qsTr("On Debian, install libgl1-mesa-dri and use a real display or xvfb-run.")
        visible: GraphicsInfo.api === GraphicsInfo.Software
    }
    MouseArea {
        property point start
        property point last
        property bool orbiting: false
        property point inWindow

        // Qt also reports a mouse at rest, when things move or open under it, and as an entry when the map comes
        // into view. That must not undo the arrow keys.
        function hoverAt(here: point, isEntry: bool): void {
            const place = mapToItem(null, here);
            const hasMoved = !isEntry && Math.hypot(place.x - inWindow.x, place.y - inWindow.y) > 0.5;
            if (hasMoved || !view.stage.isPinned())
                view.stage.hover(here);
            inWindow = place;
        }

        acceptedButtons: Qt.LeftButton | Qt.MiddleButton | Qt.RightButton
        anchors.fill: sceneView
        hoverEnabled: true
        preventStealing: true

        onCanceled: view.pen?.release()
        onEntered: if (!pressed) hoverAt(Qt.point(mouseX, mouseY), true)
        onExited: if (!pressed && !view.stage.isPinned()) view.stage.leave()
        onPositionChanged: mouse => {
            const here = Qt.point(mouse.x, mouse.y);
            const step = Qt.point(here.x - last.x, here.y - last.y);
            last = here;
            view.noteShift((mouse.modifiers & Qt.ShiftModifier) !== 0);
            orbiting = orbiting
                || ((mouse.buttons & Qt.RightButton) !== 0 && Math.hypot(here.x - start.x, here.y - start.y) > 5);
            if (mouse.buttons & Qt.MiddleButton)
                view.stage.camera.pan(step);
            else if (orbiting)
                view.stage.camera.orbit(step);
            else if (mouse.buttons & Qt.LeftButton && view.pen)
                view.pen.drag(here);
            else
                hoverAt(here, false);
        }
        onPressed: mouse => {
            view.forceActiveFocus();
            start = Qt.point(mouse.x, mouse.y);
            last = start;
            view.clicking();
            view.stage.hover(last);
            view.noteShift((mouse.modifiers & Qt.ShiftModifier) !== 0);
            if (mouse.button === Qt.LeftButton)
                view.pen ? view.pen.press() : view.commands.named("act").trigger();
        }
        onReleased: mouse => {
            if (orbiting)
                view.stage.camera.settle();
            else if (mouse.button === Qt.RightButton)
                view.pen?.pick();
            orbiting = false;
            view.pen?.release();
            if (containsMouse)
                view.stage.hover(last);
        }
        onWheel: wheel => view.stage.camera.zoom(Math.pow(1.15, wheel.angleDelta.y / 120),
            Qt.point(wheel.x, wheel.y))
    }
    Compass {
        anchors.margins: 12
        anchors.right: parent.right
        anchors.top: parent.top
        bearing: view.stage.camera.bearing
        objectName: "compass"
        visible: view.host.attended
    }
}
