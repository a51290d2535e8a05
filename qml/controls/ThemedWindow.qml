import QtQuick
import QtQuick.Controls
import Tileproof

// What the editor's window and the player's have in common.
ApplicationWindow {
    id: window

    required property LevelHost host
    readonly property Preferences preferences: host.preferences
    readonly property var options: preferences.values

    color: Theme.panel
    font.pixelSize: 13
    minimumHeight: 480
    minimumWidth: 850
    palette.base: Theme.card
    palette.button: Theme.hover
    palette.buttonText: Theme.ink
    palette.highlight: Theme.accent
    palette.highlightedText: Theme.bright
    palette.placeholderText: Theme.faintInk
    palette.text: Theme.ink
    palette.window: Theme.panel
    palette.windowText: Theme.ink

    SystemPalette { id: system }
    Binding {
        property: "dark"
        target: Theme
        value: window.options.theme === "system"
            ? system.window.hslLightness < 0.5 : window.options.theme === "dark"
    }
    Binding {
        property: "ambient"
        target: window.host.stage
        value: window.options.ambient && window.active && window.host.attended
    }
}
