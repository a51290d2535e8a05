pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

// Finds a command or a brush by some words of its name.
Popup {
    id: popup

    required property EditorCommands commands
    property var offered: []
    readonly property var found: {
        const words = query.text.toLowerCase().split(" ");
        const rank = entry => entry.text.toLowerCase().startsWith(words[0]) ? 0 : 1;
        const matching = offered.filter(entry => words.every(word => entry.text.toLowerCase().includes(word)));
        return matching.filter(entry => rank(entry) === 0).concat(matching.filter(entry => rank(entry) === 1));
    }

    function run(index: int): void {
        const entry = found[index];
        close();
        if (entry)
            entry.run();
    }

    focus: true
    height: 380
    modal: true
    parent: Overlay.overlay
    width: 460
    x: (parent.width - width) / 2
    y: 60

    background: Rectangle { border.color: Theme.line; color: Theme.panel; radius: 10 }

    onAboutToShow: {
        const toolbox = commands.toolbox;
        const entries = commands.all.filter(command => command.enabled)
            .map(command => ({ "text": command.text, "keys": command.keys, "run": () => command.trigger() }));
        for (const group of commands.named("paint").enabled ? toolbox.groups.all() : []) {
            group.brushes.all().forEach(row => entries.push({
                "text": qsTr("Paint: %1").arg(row.label),
                "keys": "",
                "run": () => toolbox.brush = row.brush
            }));
        }
        offered = entries;
        query.clear();
        query.forceActiveFocus();
    }

    ColumnLayout {
        anchors.fill: parent

        LineField {
            id: query

            label: placeholderText
            objectName: "commandQuery"
            placeholderText: qsTr("Type a command or a brush")

            Keys.onDownPressed: list.incrementCurrentIndex()
            Keys.onUpPressed: list.decrementCurrentIndex()
            onAccepted: popup.run(list.currentIndex)
        }
        PlainList {
            id: list

            Layout.fillHeight: true
            Layout.fillWidth: true
            model: popup.found
            placeholder: qsTr("Nothing has that name.")

            delegate: ListRow {
                id: row

                required property int index
                required property var modelData

                chosen: ListView.isCurrentItem
                focusPolicy: Qt.NoFocus
                text: modelData.text
                width: list.width - 10

                extras: PlainLabel { color: Theme.faintInk; text: row.modelData.keys }

                onClicked: popup.run(index)
            }
        }
    }
}
