import QtQuick
import QtQuick.Controls
import Tileproof

ApplicationWindow {
    id: window

    required property Editor editor
    readonly property Preferences preferences: editor.preferences
    readonly property var options: preferences.values
    property bool mayClose: false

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
    title: editor.storage.atStart ? "Tileproof" : editor.storage.name + (editor.document.modified ? "*" : "") + " – Tileproof"

    footer: StatusLine { commands: actions; editor: window.editor; visible: !window.editor.storage.atStart }
    header: TopBar { commands: actions; editor: window.editor }

    Component.onCompleted: {
        width = Math.min(options.width, Screen.desktopAvailableWidth);
        height = Math.min(options.height, Screen.desktopAvailableHeight);
        visible = true;
    }
    onClosing: close => {
        preferences.set("width", width);
        preferences.set("height", height);
        fileFlow.finishTyping();
        close.accepted = mayClose || !editor.storage.tabs.some(tab => tab.modified);
        if (!close.accepted) {
            fileFlow.afterSavingAll(0, () => {
                window.mayClose = true;
                window.close();
            });
        }
    }

    SystemPalette { id: system }
    Binding {
        property: "dark"
        target: Theme
        value: window.options.theme === "system" ? system.window.hslLightness < 0.5 : window.options.theme === "dark"
    }
    Binding { property: "ambient"; target: window.editor.stage; value: window.options.ambient && window.active && !window.editor.storage.atStart }
    Binding { property: "warns"; target: window.editor.coach; value: window.options.warnsOfDeadEnds }
    Commands {
        id: actions

        editor: window.editor
        files: fileFlow

        onPromptRequested: name => ({ "commands": commandPalette, "generate": generatePrompt, "preferences": preferencesPrompt, "resize": resizePrompt })[name].open()
    }
    FileFlow { id: fileFlow; editor: window.editor; onFinishTyping: workbench.focusMap() }
    CommandPalette { id: commandPalette; commands: actions }
    GeneratePrompt { id: generatePrompt; generator: window.editor.generator }
    PreferencesPrompt { id: preferencesPrompt; commands: actions }
    ResizePrompt { id: resizePrompt; document: window.editor.document }
    Workbench { id: workbench; anchors.fill: parent; commands: actions; editor: window.editor; files: fileFlow; visible: !window.editor.storage.atStart }
    StartPage { anchors.fill: parent; commands: actions; editor: window.editor; visible: window.editor.storage.atStart }
    DropArea {
        anchors.fill: parent
        objectName: "dropArea"

        onDropped: drop => {
            fileFlow.finishTyping();
            Array.from(drop.urls).forEach(url => window.editor.storage.open(url));
        }
        onEntered: drag => drag.accepted = drag.hasUrls
    }
}
