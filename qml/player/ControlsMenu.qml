import QtQuick
import Tileproof

// Goes through each command, or just the one chosen, and takes the next key pressed.
GameMenu {
    id: menu

    required property PlayerCommands commands
    readonly property var listed: commands.listed
    // The rows above the commands.
    readonly property int headRows: 2
    // The command that waits for its key, or -1.
    property int asked: -1
    property bool goesOn: false

    function ask(index: int): void {
        asked = index < listed.length ? index : -1;
        current = asked < 0 ? 0 : headRows + asked;
    }
    function take(keys: string): void {
        const command = listed[asked];
        // Escape is always a way out, except where it is the usual key.
        if (keys === "Esc" && command.usual !== "Esc") {
            asked = -1;
            return;
        }
        commands.rebind(command, keys);
        if (goesOn)
            ask(asked + 1);
        else
            asked = -1;
    }

    note: asked >= 0 ? qsTr("Press the key for “%1”.").arg(listed[asked].text)
        + (listed[asked].usual === "Esc" ? "" : qsTr(" Escape stops.")) : ""
    noteWarns: true
    rows: Array.of(
        { "text": qsTr("Set each key in turn"), "glyph": "keyboard" },
        { "text": qsTr("Go back to the usual keys"), "glyph": "replay" }
    ).concat(listed.map((command, index) => ({
        "text": command.text,
        "detail": asked === index ? qsTr("Press a key…") : "",
        "value": command.keys || qsTr("none")
    })))
    title: qsTr("Controls")

    onChosen: index => {
        goesOn = index === 0;
        if (index === 1)
            commands.preferences.resetKeys();
        else
            ask(Math.max(0, index - headRows));
    }
    onVisibleChanged: asked = -1

    MouseArea {
        anchors.fill: parent
        focus: visible
        hoverEnabled: true
        visible: menu.asked >= 0

        Keys.onPressed: event => {
            const keys = menu.commands.preferences.nameOfKey(event.key, event.modifiers);
            event.accepted = true;
            if (keys !== "" && !event.isAutoRepeat)
                menu.take(keys);
        }
        onClicked: menu.asked = -1
    }
}
