pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

// The questions asked on the way to opening, saving and exporting.
Item {
    id: flow

    required property Editor editor
    readonly property Tabs tabs: editor.tabs
    readonly property Saver saver: editor.saver
    readonly property PackEditor packEditor: editor.packEditor
    readonly property PackFlow pack: packFlow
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
        const index = tabs.nextModified(from);
        if (index < 0) {
            next();
            return;
        }
        showTab(index);
        afterSaving(() => afterSavingAll(index + 1, next));
    }
    function showTab(index: int): void {
        finishTyping();
        tabs.currentIndex = index;
    }
    function closeTab(): void {
        afterSaving(() => tabs.close());
    }
    function showStart(): void {
        finishTyping();
        editor.playtest.stop();
        tabs.atStart = true;
    }
    function carryOn(): void {
        const next = pending;
        pending = null;
        if (next)
            next();
    }
    function store(inPlace: bool): void {
        savePrompt.extension = editor.document.hasSource ? "txt" : "level";
        if (inPlace && packEditor.holdsCurrent)
            packFlow.save(() => carryOn());
        else if (!inPlace)
            savePrompt.open();
        else if (saver.save())
            carryOn();
    }
    function create(): void {
        finishTyping();
        newPrompt.open();
    }
    function createGame(): void {
        finishTyping();
        newGamePrompt.open();
    }

    function open(): void {
        finishTyping();
        openPrompt.openAt(tabs.folder);
    }
    function save(): void {
        finishTyping();
        saveThen(null);
    }
    // The level, and the pack that it is in.
    function saveThen(next: var): void {
        const withPack = packEditor.modified && editor.pack.levelNumber > 0 && !editor.document.hasSource;
        pending = withPack && !packEditor.holdsCurrent ? () => packFlow.save(next) : next;
        withPack && !packEditor.holdsCurrent && !editor.document.modified ? carryOn() : storeInPlace();
    }
    function storeInPlace(): void {
        store(packEditor.holdsCurrent || saver.savesInPlace());
    }
    // The player reads files.
    function playPack(): void {
        finishTyping();
        const isSaved = !editor.document.modified && !packEditor.modified && tabs.hasFile;
        isSaved ? packEditor.play() : saveThen(() => packEditor.play());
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

        target: flow.editor.messages
    }
    NewLevelPrompt {
        id: newPrompt

        games: flow.editor.library.games
        onChosen: (game, columns, rows, withGround) => flow.editor.opener.create(game, columns, rows, withGround)
    }
    Prompt {
        id: unsavedPrompt

        acceptText: qsTr("Save")
        discardText: qsTr("Discard the changes")
        title: qsTr("Save the changes to %1?").arg(flow.tabs.name)

        onAccepted: flow.storeInPlace()
        onDiscarded: {
            // The pack has this level, and would keep its edits.
            if (flow.packEditor.holdsCurrent)
                flow.editor.document.step = 0;
            flow.carryOn();
        }
    }
    Prompt {
        id: recoveryPrompt

        readonly property Recovery recovery: flow.editor.recovery
        readonly property int count: recovery.offered.count

        acceptText: qsTr("Recover")
        cancelText: qsTr("Ask next time")
        closePolicy: Popup.CloseOnEscape
        discardText: qsTr("Discard")
        title: qsTr("Recover unsaved work?")
        width: 480

        onAccepted: recovery.restore()
        onCountChanged: if (count > 0) open()
        onDiscarded: recovery.discard()
        onRejected: recovery.postpone()

        PlainList {
            id: offers

            Layout.fillWidth: true
            Layout.preferredHeight: Math.max(1, Math.min(contentHeight, 280))
            model: recoveryPrompt.recovery.offered
            spacing: 8

            delegate: Column {
                id: offer

                required property string name
                required property string detail

                width: offers.width - 16

                PlainLabel { text: offer.name; width: offer.width }
                PlainLabel {
                    color: Theme.faintInk
                    font.pixelSize: 12
                    objectName: "offer " + offer.name
                    text: offer.detail
                    width: offer.width
                }
            }
        }
    }
    Prompt {
        id: conflictPrompt

        readonly property DiskWatch watch: flow.editor.diskWatch
        readonly property bool asking: watch.asking

        acceptText: qsTr("Keep my edits")
        cancellable: false
        closePolicy: Popup.NoAutoClose
        discardText: qsTr("Load the file")
        title: qsTr("Something else has changed %1").arg(flow.tabs.name)

        onAccepted: watch.answer(false)
        onAskingChanged: asking ? open() : close()
        onDiscarded: watch.answer(true)

        PlainLabel {
            Layout.fillWidth: true
            objectName: "conflict"
            text: qsTr("It has unsaved edits here too. If you keep them, the next save replaces what is in the "
                + "file. If you load the file, Undo brings them back.")
        }
    }
    Prompt {
        id: failurePrompt

        cancellable: false

        PlainLabel { id: failureText; Layout.fillWidth: true; objectName: "failure" }
    }
    SavePrompt {
        id: savePrompt

        acceptText: qsTr("Save")
        editor: flow.editor
        title: flow.editor.document.hasSource ? qsTr("Save the game") : qsTr("Save the level")

        onChosen: path => {
            if (flow.saver.saveAs(path))
                flow.carryOn();
        }
    }
    PackFlow { id: packFlow; editor: flow.editor }
    NewGamePrompt { id: newGamePrompt; editor: flow.editor }
    ExportPrompt { id: exportPrompt; editor: flow.editor }
    PathPrompt {
        id: openPrompt

        acceptText: qsTr("Open")
        title: qsTr("Open a level, pack, collection or game")

        onChosen: path => flow.editor.opener.openPath(path)
    }
}
