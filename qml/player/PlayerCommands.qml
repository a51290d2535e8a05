pragma ComponentBehavior: Bound
import QtQuick
import Tileproof

// The player's own commands.
Commands {
    id: root

    required property Player player
    readonly property var traits: Array.from(player.campaign.traits)
    // Those that the pack's games have a use for, in the order that Controls asks for them.
    readonly property var listed: {
        const has = trait => traits.includes(trait);
        const points = traits.some(trait => trait !== "action");
        const groups = Array.of(
            [true, "north", "south", "west", "east", "turnLeft", "turnRight"],
            [true, "takeBack", "restart", "putAway", "quit", "showHint"],
            [has("tools") || has("orders"), "nextWalker"],
            [has("action"), "action"],
            [points || has("action"), "act", "actToo"],
            [has("orders") || has("live"), "Wait"],
            [has("orders"), "Defend"],
            [has("turns"), "End turn"],
            [has("live"), "pause", "slower", "faster"],
            [points, "slot1", "slot2", "slot3", "slot4", "slot5", "slot6", "slot7", "slot8", "slot9"],
            [true, "topDown", "zoomIn", "zoomOut", "fit", "panUp", "panDown", "panLeft", "panRight"]);
        return groups.filter(group => group[0])
            .reduce((names, group) => names.concat(group.slice(1)), []).map(named);
    }
    // Each level opens without it.
    property bool showsHint: false
    readonly property int current: player.current

    signal quitting

    putAwayText: qsTr("Pause, or put the tool away")
    host: player

    onCurrentChanged: showsHint = false

    own: [
        Command {
            host: root.player
            mode: "play"
            name: "quit"
            text: qsTr("Quit the level")
            usual: "Q"
            onTriggered: root.quitting()
        },
        Command {
            host: root.player
            mode: "play"
            name: "showHint"
            icon.name: "lightbulb_outline"
            text: qsTr("Show or hide the hint")
            usual: "H"
            onTriggered: root.showsHint = !root.showsHint
        }
    ]
}
