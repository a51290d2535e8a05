import QtQuick
import Tileproof

ThemedWindow {
    id: window

    readonly property Editor editor: host as Editor
    property bool mayClose: false

    title: editor.tabs.atStart
        ? "Tileproof" : editor.tabs.name + (editor.document.modified ? "*" : "") + " – Tileproof"

    footer: StatusLine { commands: actions; editor: window.editor; visible: !window.editor.tabs.atStart }
    header: TopBar { commands: actions; editor: window.editor }
    menuBar: MenuStrip { commands: actions; onFinished: editorLayout.focusMap() }

    Component.onCompleted: {
        width = Math.max(minimumWidth, Math.min(options.width, Screen.desktopAvailableWidth));
        height = Math.max(minimumHeight, Math.min(options.height, Screen.desktopAvailableHeight));
        visible = true;
    }
    onClosing: close => {
        preferences.set("width", width);
        preferences.set("height", height);
        if (editor.busy.label !== "") {
            close.accepted = false;
            return;
        }
        fileFlow.finishTyping();
        close.accepted = mayClose || (editor.tabs.nextModified(0) < 0 && !editor.packEditor.modified);
        if (close.accepted) {
            editor.recovery.finish();
        } else {
            fileFlow.afterSavingAll(0, () => fileFlow.pack.afterSaving(() => {
                window.mayClose = true;
                window.close();
            }));
        }
    }

    Binding { property: "attended"; target: window.editor; value: !window.editor.tabs.atStart }
    Binding { property: "warns"; target: window.editor.hints; value: window.options.warnsOfDeadEnds }
    EditorCommands {
        id: actions

        editor: window.editor
        files: fileFlow
        objectName: "allCommands"

        onPromptRequested: name => ({ "commands": commandPalette, "generate": generatePrompt, "help": helpPrompt,
            "preferences": preferencesPrompt, "resize": resizePrompt })[name].open()
    }
    FileFlow { id: fileFlow; editor: window.editor; onFinishTyping: editorLayout.focusMap() }
    CommandPalette { id: commandPalette; commands: actions }
    BusyPrompt { busy: window.editor.busy }
    GeneratePrompt { id: generatePrompt; editor: window.editor }
    HelpPrompt { id: helpPrompt; editor: window.editor }
    PreferencesPrompt { id: preferencesPrompt; commands: actions }
    ResizePrompt { id: resizePrompt; document: window.editor.document }
    EditorLayout {
        id: editorLayout
        anchors.fill: parent
        commands: actions
        editor: window.editor
        files: fileFlow
        visible: !window.editor.tabs.atStart
    }
    StartPage {
        anchors.fill: parent
        commands: actions
        editor: window.editor
        visible: window.editor.tabs.atStart
    }
    DropArea {
        anchors.fill: parent
        enabled: window.editor.busy.label === ""
        objectName: "dropArea"

        onDropped: drop => {
            fileFlow.finishTyping();
            Array.from(drop.urls).forEach(url => window.editor.opener.openUrl(url));
        }
        onEntered: drag => drag.accepted = drag.hasUrls
    }
}
