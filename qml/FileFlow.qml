import QtQuick
import QtQuick.Controls
import QtQuick.Dialogs
import QtQuick.Layouts
import Tileproof

// The questions asked on the way to opening, saving and exporting.
Item {
    id: flow

    required property Editor editor
    readonly property Storage storage: editor.storage
    // What to do once the level is saved or given up.
    property var pending: null

    // A card's name or a number becomes part of the level when its field loses the focus.
    signal finishTyping

    function afterSaving(next: var): void {
        finishTyping();
        pending = next;
        if (editor.document.modified)
            unsavedPrompt.open();
        else
            carryOn();
    }
    // Asks about each tab from one on.
    function afterSavingAll(from: int, next: var): void {
        const index = Array.from(storage.tabs).findIndex((tab, place) => place >= from && tab.modified);
        if (index < 0) {
            next();
            return;
        }
        showTab(index);
        afterSaving(() => afterSavingAll(index + 1, next));
    }
    function showTab(index: int): void {
        finishTyping();
        storage.currentTab = index;
    }
    function closeTab(): void {
        afterSaving(() => storage.closeTab());
    }
    function showStart(): void {
        finishTyping();
        editor.playtest.stop();
        storage.atStart = true;
    }
    function carryOn(): void {
        const next = pending;
        pending = null;
        if (next)
            next();
    }
    function store(inPlace: bool): void {
        if (!inPlace)
            savePrompt.open();
        else if (storage.save())
            carryOn();
    }
    function create(): void {
        finishTyping();
        newPrompt.open();
    }
    function open(): void {
        finishTyping();
        openDialog.currentFolder = storage.folder;
        openDialog.open();
    }
    function save(): void {
        finishTyping();
        pending = null;
        store(storage.savesInPlace);
    }
    function saveAs(): void {
        finishTyping();
        pending = null;
        store(false);
    }
    function exportLevel(): void {
        finishTyping();
        exportPrompt.open();
    }

    Connections {
        function onFailed(title: string, message: string): void {
            // One that comes while another is on show is added to it.
            if (!failurePrompt.visible)
                failurePrompt.title = title;
            failureText.text = (failurePrompt.visible ? failureText.text + "\n\n" + title + "\n" : "") + message;
            failurePrompt.open();
        }

        target: flow.storage
    }
    NewLevelPrompt {
        id: newPrompt

        games: Library.games
        onChosen: (game, columns, rows, withGround) => flow.storage.create(game, columns, rows, withGround)
    }
    Prompt {
        id: unsavedPrompt

        acceptText: qsTr("Save")
        discardText: qsTr("Discard the changes")
        title: qsTr("Save the changes to %1?").arg(flow.storage.name)

        onAccepted: flow.store(flow.storage.savesInPlace)
        onDiscarded: flow.carryOn()
    }
    Prompt {
        id: recoveryPrompt

        readonly property Recovery recovery: flow.editor.recovery
        readonly property var offered: recovery.offered

        acceptText: qsTr("Recover")
        cancelText: qsTr("Ask next time")
        closePolicy: Popup.CloseOnEscape
        discardText: qsTr("Discard")
        title: qsTr("Recover unsaved work?")

        onAccepted: recovery.restore()
        onDiscarded: recovery.discard()
        onOfferedChanged: if (offered.length > 0) open()
        onRejected: recovery.postpone()

        PlainLabel { Layout.fillWidth: true; elide: Text.ElideRight; maximumLineCount: 12; objectName: "offered"; text: recoveryPrompt.offered.join("\n") }
    }
    Prompt {
        id: conflictPrompt

        readonly property DiskWatch watch: flow.editor.diskWatch
        readonly property bool asking: watch.asking

        acceptText: qsTr("Keep my edits")
        cancellable: false
        closePolicy: Popup.NoAutoClose
        discardText: qsTr("Load the file")
        title: qsTr("Something else has changed %1").arg(flow.storage.name)

        onAccepted: watch.answer(false)
        onAskingChanged: asking ? open() : close()
        onDiscarded: watch.answer(true)

        PlainLabel { Layout.fillWidth: true; objectName: "conflict"; text: qsTr("It has unsaved edits here too. If you keep them, the next save replaces what is in the file. If you load the file, Undo brings them back.") }
    }
    Prompt {
        id: failurePrompt

        cancellable: false

        PlainLabel { id: failureText; Layout.fillWidth: true; objectName: "failure" }
    }
    SavePrompt {
        id: savePrompt

        acceptText: qsTr("Save")
        formats: [{ "name": qsTr("Tileproof level"), "extension": "level" }]
        storage: flow.storage
        title: qsTr("Save the level")

        onChosen: path => {
            if (flow.storage.saveAs(path))
                flow.carryOn();
        }
    }
    ExportPrompt { id: exportPrompt; exporter: flow.editor.exporter; storage: flow.storage }
    FileDialog {
        id: openDialog

        nameFilters: Library.openFilters
        title: qsTr("Open")

        onAccepted: flow.storage.open(selectedFile)
    }
}
