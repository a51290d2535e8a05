import QtQuick
import QtQuick.Controls
import Tileproof

// Something that has a key, a place in the command palette, and perhaps a button.
Action {
    required property LevelHost host
    required property string name
    property string usual
    // "edit", "play" or "both". Commands of different modes may share a key.
    property string mode: "edit"
    // Its key works only while the map has the focus, as other controls need that key too.
    property bool mapOnly: false
    property bool possible: true
    readonly property string keys: host.preferences.keys[name] ?? usual

    enabled: possible && (mode === "both" || (host.attended && (mode === "play") === host.playtest.active))
    shortcut: mapOnly ? "" : keys
}
