pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// Each change takes effect at once.
Prompt {
    id: prompt

    required property EditorCommands commands
    readonly property Preferences preferences: commands.preferences
    // The command that waits for its new key.
    property Command listening

    component Option: Check {
        required property string name

        checked: prompt.commands.options[name]
        objectName: "option " + name
        onToggled: prompt.preferences.set(name, checked)
    }

    acceptText: qsTr("Close")
    cancellable: false
    title: qsTr("Preferences")
    width: 760

    onClosed: listening = null

    RowLayout {
        spacing: 20

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: false

            Heading { text: qsTr("Look") }
            Choice {
                readonly property var themes: ["system", "light", "dark"]

                currentIndex: themes.indexOf(prompt.commands.options.theme)
                label: qsTr("Theme")
                model: [qsTr("The system's theme"), qsTr("Light theme"), qsTr("Dark theme")]
                objectName: "theme"
                onActivated: index => prompt.preferences.set("theme", themes[index])
            }
            Option { name: "shadows"; text: qsTr("Shadows") }
            Option { name: "antialiasing"; text: qsTr("Antialiasing") }
            Option { name: "ambient"; text: qsTr("Belts run and flags wave") }
            RowLayout {
                PlainLabel { text: rings.label }
                NumberField {
                    id: rings
                    from: 10
                    label: qsTr("A Slinker's rings")
                    objectName: "rings"
                    to: 40
                    value: prompt.commands.options.rings
                    onValueModified: prompt.preferences.set("rings", value)
                }
            }
            Heading { Layout.topMargin: 8; text: qsTr("Playtest") }
            Option { name: "warnsOfDeadEnds"; text: qsTr("Warn when it can no longer be won") }
            Option { name: "followsCamera"; text: qsTr("Arrows follow the camera") }
            RowLayout {
                PlainLabel { text: volume.label }
                NumberField {
                    id: volume
                    from: 0
                    label: qsTr("Volume of sounds")
                    objectName: "effectsVolume"
                    stepSize: 10
                    to: 100
                    value: prompt.commands.options.effectsVolume
                    onValueModified: prompt.preferences.set("effectsVolume", value)
                }
            }
        }
        ColumnLayout {
            RowLayout {
                Heading { Layout.fillWidth: true; text: qsTr("Keys: click one to change it") }
                FlatButton {
                    labelled: true
                    objectName: "resetKeys"
                    text: qsTr("Reset all")
                    verticalPadding: 2
                    onClicked: prompt.preferences.resetKeys()
                }
            }
            LineField {
                id: filter
                label: placeholderText
                objectName: "keyFilter"
                placeholderText: qsTr("Find a command")
            }
            PlainList {
                id: list

                Layout.fillWidth: true
                Layout.preferredHeight: 260
                model: {
                    const wanted = filter.text.toLowerCase();
                    const all = prompt.visible ? prompt.commands.all : [];
                    return all.filter(command => command.text.toLowerCase().includes(wanted));
                }

                delegate: ListRow {
                    id: row

                    required property Command modelData

                    chosen: prompt.listening === modelData
                    detail: ({ "edit": qsTr("while editing"), "play": qsTr("while playing"),
                        "both": qsTr("always") })[modelData.mode]
                    objectName: "key " + modelData.name
                    text: modelData.text
                    width: list.width - 10

                    extras: PlainLabel {
                        font.bold: true
                        text: row.chosen ? qsTr("Press a key, or Backspace for none") : row.modelData.keys
                    }

                    onClicked: {
                        prompt.listening = modelData;
                        keyCatcher.forceActiveFocus();
                    }

                    Item {
                        id: keyCatcher

                        Keys.onPressed: event => {
                            const keys = prompt.preferences.nameOfKey(event.key, event.modifiers);
                            event.accepted = row.chosen;
                            if (!row.chosen || keys === "")
                                return;
                            prompt.commands.rebind(row.modelData, keys === "Backspace" ? "" : keys);
                            prompt.listening = null;
                            row.forceActiveFocus();
                        }
                        Keys.onShortcutOverride: event => event.accepted = row.chosen
                    }
                }
            }
        }
    }
}
