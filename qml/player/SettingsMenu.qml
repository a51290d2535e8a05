import QtQuick
import Tileproof

// The volumes and switches, and why there is no sound if there is none.
GameMenu {
    id: menu

    required property Player player
    readonly property var options: player.preferences.values
    readonly property var settings: [
        { "name": "musicVolume", "text": qsTr("Music"), "glyph": "music_note" },
        { "name": "effectsVolume", "text": qsTr("Effects"), "glyph": "volume_up" },
        { "name": "followsCamera", "text": qsTr("Arrows follow the camera"), "glyph": "explore" },
        { "name": "shadows", "text": qsTr("Shadows"), "glyph": "wb_sunny" },
        { "name": "fullScreen", "text": qsTr("Full screen"), "glyph": "fullscreen" }
    ]

    note: player.music.silence
    noteWarns: true
    rows: settings.map(setting => {
        const value = options[setting.name];
        const state = typeof value === "number" ? { "share": value / 100, "value": String(value) }
            : { "value": value ? qsTr("on") : qsTr("off") };
        return Object.assign(state, setting);
    })
    title: qsTr("Settings")

    onChosen: index => {
        const name = settings[index].name;
        if (typeof options[name] === "boolean")
            player.preferences.set(name, !options[name]);
    }
    onSlid: (index, share) => {
        player.preferences.set(settings[index].name, Math.round(100 * share));
        if (settings[index].name === "effectsVolume")
            player.effects.play(Effects.Chime);
    }
}
