import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

// The questions asked on the way to making, changing and saving a pack.
Item {
    id: flow

    required property Editor editor
    readonly property PackEditor packEditor: editor.packEditor
    // What to do once the pack is saved or given up.
    property var pending: null

    function carryOn(): void {
        const next = pending;
        pending = null;
        if (next)
            next();
    }
    function save(next: var): void {
        pending = next;
        if (packEditor.file === "")
            savePrompt.open();
        else if (packEditor.save())
            carryOn();
    }
    function afterSaving(next: var): void {
        pending = next;
        packEditor.modified ? unsavedPrompt.open() : carryOn();
    }
    function create(): void {
        afterSaving(() => newPrompt.open());
    }
    function describe(): void {
        detailsPrompt.open();
    }
    function addFile(): void {
        addPrompt.openAt(editor.tabs.folder);
    }
    function renameLevel(): void {
        namePrompt.ask(qsTr("Rename the level"), Object(editor.document.properties).title ?? "", "",
            name => editor.document.setText("title", name));
    }
    function startSection(): void {
        namePrompt.ask(qsTr("Start a section at this level"), "", "", name => packEditor.startSection(name));
    }
    function renameSection(level: int, old: string): void {
        namePrompt.ask(qsTr("Rename the section"), old, qsTr("With no name, it joins the section before it."),
            name => packEditor.renameSection(level, name));
    }

    Connections {
        function onPackInTheWay(path: string): void {
            flow.afterSaving(() => flow.editor.opener.openPath(path));
        }

        target: flow.editor.opener
    }
    NewLevelPrompt {
        id: newPrompt

        games: flow.editor.library.games
        hasName: true
        title: qsTr("New pack, with its first level")

        onChosen: (game, columns, rows, withGround) => flow.packEditor.create(name, game, columns, rows, withGround)
    }
    Prompt {
        id: unsavedPrompt

        acceptText: qsTr("Save")
        discardText: qsTr("Discard the changes")
        title: qsTr("Save the changes to the pack's list of levels?")

        onAccepted: flow.save(flow.pending)
        onDiscarded: {
            flow.packEditor.discard();
            flow.carryOn();
        }
    }
    SavePrompt {
        id: savePrompt

        acceptText: qsTr("Save")
        editor: flow.editor
        extension: "json"
        suggest: () => flow.packEditor.suggestedPath()
        title: qsTr("Save the pack. Its new levels go beside it.")

        onChosen: path => {
            if (flow.packEditor.save(path))
                flow.carryOn();
        }
    }
    PathPrompt {
        id: addPrompt

        acceptText: qsTr("Add")
        takesFolders: false
        title: qsTr("Add the levels of a file")

        onChosen: path => flow.packEditor.addFile(path)
    }
    Prompt {
        id: namePrompt

        property var take: null

        function ask(question: string, old: string, remark: string, then: var): void {
            title = question;
            nameField.text = old;
            nameRemark.text = remark;
            take = then;
            open();
        }

        onAccepted: take.call(null, nameField.text.trim())
        onOpened: {
            nameField.forceActiveFocus();
            nameField.selectAll();
        }

        LineField { id: nameField; label: qsTr("Name"); objectName: "name" }
        Remark { id: nameRemark }
    }
    Prompt {
        id: detailsPrompt

        takesReturn: !aboutArea.activeFocus
        title: qsTr("About the pack")
        width: 480

        onAboutToShow: {
            const details = flow.packEditor.details();
            titleField.text = details.title;
            authorField.text = details.author;
            aboutArea.text = details.about;
        }
        onAccepted: flow.packEditor.setDetails(titleField.text.trim(), authorField.text.trim(),
            aboutArea.text.trim())
        onOpened: titleField.forceActiveFocus()

        Heading { text: titleField.label }
        LineField { id: titleField; label: qsTr("Title"); objectName: "titleOfPack" }
        Heading { text: authorField.label }
        LineField { id: authorField; label: qsTr("Author"); objectName: "authorOfPack" }
        Heading { text: qsTr("About, which the player shows") }
        ScrollView {
            Layout.fillWidth: true
            Layout.preferredHeight: 120

            background: Rectangle { border.color: Theme.line; color: Theme.card }

            CodeArea {
                id: aboutArea

                Accessible.name: qsTr("About")
                font.family: titleField.font.family
                objectName: "aboutPack"
                wrapMode: TextEdit.Wrap
            }
        }
    }
}
