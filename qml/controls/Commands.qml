pragma ComponentBehavior: Bound
import QtQuick
import Tileproof

// The commands that play a level and move the camera. The editor and the player each add their own.
QtObject {
    id: root

    required property LevelHost host
    property list<Command> own
    property string putAwayText: qsTr("Put the tool away, or select none")
    readonly property var all: Array.from(own).concat(Array.from(shared))
    readonly property bool playing: playtest.active
    readonly property bool editing: !playing
    readonly property bool ordering: host.orders.active
    readonly property Menus menus: host.menus
    readonly property TurnClock turnClock: host.turnClock
    readonly property bool pointing: ordering || menus.active
    readonly property MapCamera camera: host.stage.camera
    readonly property Playtest playtest: host.playtest
    readonly property Preferences preferences: host.preferences
    readonly property var options: preferences.values

    // There was nothing to put away.
    signal escaped

    function named(name: string): Command {
        return all.find(command => command.name === name) ?? null;
    }
    function keysOf(name: string): string {
        return named(name).keys;
    }
    function pressOnMap(keys: string): bool {
        const command = all.find(other => other.mapOnly && other.enabled && other.keys === keys && keys !== "");
        if (command)
            command.trigger();
        return command !== undefined;
    }
    // Whatever had these keys in the same mode loses them.
    function rebind(command: Command, keys: string): void {
        all.filter(other => other !== command && keys !== "" && other.keys === keys
            && (other.mode === command.mode || other.mode === "both" || command.mode === "both"))
            .forEach(other => preferences.bind(other.name, ""));
        preferences.bind(command.name, keys);
    }
    function toggle(option: string): void {
        preferences.set(option, !options[option]);
    }
    function putAway(): void {
        if (menus.locked || menus.items.length > 0)
            menus.cancel();
        else if (host.orders.hasSelection)
            host.orders.select(-1);
        else if (playtest.heldSlot >= 0)
            playtest.chooseSlot(-1);
        else
            escaped();
    }

    component Play: Command { host: root.host; mode: "play" }
    component Look: Command { host: root.host; mode: "both"; possible: root.host.attended }
    component Pan: Command {
        required property point by

        host: root.host
        mode: "both"
        mapOnly: true
        possible: root.host.attended
        onTriggered: root.camera.pan(by)
    }
    component Walk: Command {
        required property int way
        readonly property int heading: root.options.followsCamera ? (way + root.camera.quarter) % 4 : way

        host: root.host
        mode: "play"
        mapOnly: true
        onTriggered: root.pointing ? root.host.stage.moveCursor(heading) : root.playtest.walk(heading)
    }
    component Slot: Command {
        required property int number

        host: root.host
        mode: "play"
        name: "slot" + number
        mapOnly: true
        text: qsTr("Choose tool, unit or menu item %1").arg(number)
        usual: String(number)
        onTriggered: root.menus.active ? root.menus.choose(number - 1)
            : root.ordering ? root.host.orders.select(number - 1) : root.playtest.chooseSlot(number - 1)
    }

    readonly property list<Command> shared: [
        Walk { name: "north"; text: qsTr("North"); usual: "Up"; way: 0 },
        Walk { name: "east"; text: qsTr("East"); usual: "Right"; way: 1 },
        Walk { name: "south"; text: qsTr("South"); usual: "Down"; way: 2 },
        Walk { name: "west"; text: qsTr("West"); usual: "Left"; way: 3 },
        Play {
            name: "act"; text: qsTr("Act at the cursor"); usual: "Space"; mapOnly: true
            onTriggered: root.menus.active ? root.menus.click()
                : root.ordering ? root.host.orders.confirm() : root.playtest.click()
        },
        Play {
            name: "actToo"; text: qsTr("Act at the cursor (second key)"); usual: "Return"; mapOnly: true
            onTriggered: root.named("act").trigger()
        },
        Play {
            name: "action"; text: qsTr("The game's action"); usual: "X"; mapOnly: true
            possible: root.playtest.hasAction || root.playtest.showsMessage
            onTriggered: root.playtest.click()
        },
        Play {
            name: "nextWalker"; text: qsTr("Choose the next one"); usual: "Tab"; mapOnly: true
            possible: root.ordering || root.playtest.walkerCount > 1
            onTriggered: root.playtest.nextWalker()
        },
        Play { name: "putAway"; text: root.putAwayText; usual: "Esc"; mapOnly: true; onTriggered: root.putAway() },
        Play {
            name: "takeBack"; icon.name: "undo"; text: qsTr("Take a move back"); usual: "Z"
            possible: !root.menus.locked
            onTriggered: root.playtest.undo()
        },
        Play {
            name: "restart"; icon.name: "replay"; text: qsTr("Restart"); usual: "R"
            onTriggered: root.playtest.restart()
        },
        Play {
            name: "Wait"; text: qsTr("Wait"); usual: "W"; possible: root.ordering || root.turnClock.available
            onTriggered: root.ordering ? root.host.orders.press("Wait") : root.turnClock.step()
        },
        Play {
            name: "End turn"; text: qsTr("End turn"); usual: "E"; possible: root.menus.active && !root.menus.locked
            onTriggered: root.menus.press("End turn")
        },
        Play {
            name: "pause"; icon.name: root.turnClock.running ? "pause" : "play_arrow"
            text: root.turnClock.running ? qsTr("Stop the clock") : qsTr("Start the clock"); usual: "P"
            possible: root.turnClock.available
            onTriggered: root.turnClock.running = !root.turnClock.running
        },
        Play {
            name: "slower"; icon.name: "fast_rewind"; text: qsTr("Slower"); usual: ","
            possible: root.turnClock.available
            onTriggered: root.turnClock.speed /= 2
        },
        Play {
            name: "faster"; icon.name: "fast_forward"; text: qsTr("Faster"); usual: "."
            possible: root.turnClock.available
            onTriggered: root.turnClock.speed *= 2
        },
        Play {
            name: "Defend"; text: qsTr("Defend"); usual: "D"; possible: root.ordering
            onTriggered: root.host.orders.press("Defend")
        },
        Slot { number: 1 },
        Slot { number: 2 },
        Slot { number: 3 },
        Slot { number: 4 },
        Slot { number: 5 },
        Slot { number: 6 },
        Slot { number: 7 },
        Slot { number: 8 },
        Slot { number: 9 },

        Look {
            name: "turnLeft"; icon.name: "rotate_right"; text: qsTr("Look from the left"); usual: "A"
            onTriggered: root.camera.turn(1)
        },
        Look {
            name: "turnRight"; icon.name: "rotate_left"; text: qsTr("Look from the right"); usual: "S"
            onTriggered: root.camera.turn(-1)
        },
        Look {
            name: "topDown"; icon.name: "grid_on"; text: qsTr("Look from above"); usual: "T"
            onTriggered: root.camera.topDown = !root.camera.topDown
        },
        Look {
            name: "fit"; icon.name: "center_focus_strong"; text: qsTr("Show the whole map"); usual: "Home"
            mapOnly: true
            onTriggered: root.host.stage.fit()
        },
        Look {
            name: "zoomIn"; text: qsTr("Zoom in"); usual: "+"; mapOnly: true
            onTriggered: root.camera.zoom(1.25,
                Qt.point(root.camera.viewport.width / 2, root.camera.viewport.height / 2))
        },
        Look {
            name: "zoomOut"; text: qsTr("Zoom out"); usual: "-"; mapOnly: true
            onTriggered: root.camera.zoom(0.8,
                Qt.point(root.camera.viewport.width / 2, root.camera.viewport.height / 2))
        },
        Pan { name: "panUp"; by: Qt.point(0, 60); text: qsTr("Pan up"); usual: "Alt+Up" },
        Pan { name: "panRight"; by: Qt.point(-60, 0); text: qsTr("Pan right"); usual: "Alt+Right" },
        Pan { name: "panDown"; by: Qt.point(0, -60); text: qsTr("Pan down"); usual: "Alt+Down" },
        Pan { name: "panLeft"; by: Qt.point(60, 0); text: qsTr("Pan left"); usual: "Alt+Left" }
    ]
}
