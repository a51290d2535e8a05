pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

// Asks where to write, and before replacing a file: the save dialog of Qt 6.4 replaces without asking.
Prompt {
    id: prompt

    required property Editor editor
    // Each has a name and an extension. Null if there is no choice.
    property RowModel formats: null
    property string extension
    // Gives the path that it starts with.
    property var suggest: () => editor.saver.suggestedPath()
    // Shown between the formats and the path.
    property alias options: optionColumn.data
    readonly property string path: Paths.resolveForWriting(editor.tabs.folder, pathField.text, extension)

    signal chosen(path: string)

    function choose(next: string): void {
        extension = next;
        pathField.text = Paths.withExtension(pathField.text, next);
        selectName();
    }
    function selectName(): void {
        pathField.forceActiveFocus();
        const end = pathField.text.lastIndexOf(extension === "/" ? "/" : ".");
        pathField.select(pathField.text.lastIndexOf("/", end - 1) + 1, end);
    }

    staysOpen: true
    width: 560

    onAboutToShow: {
        pathField.text = suggest();
        const offered = Array.from({ "length": formats?.count ?? 0 }, (_, row) => formats.get(row).extension);
        choose(offered.length === 0 || offered.includes(extension) ? extension : offered[0]);
    }
    onApplied: {
        if (path === "") {
            selectName();
            return;
        }
        close();
        if (Paths.exists(path))
            replacePrompt.open();
        else
            chosen(path);
    }
    onOpened: selectName()

    Rows {
        model: prompt.formats
        spacing: 8

        delegate: RadioButton {
            id: option

            required property string name
            required property string extension
            readonly property string ending: extension === "/" ? "/" : "." + extension

            Accessible.name: text
            checked: prompt.path.toLowerCase().endsWith(ending)
            objectName: "format " + extension
            padding: 2
            text: ending === "/" ? name : name + " (" + ending + ")"
            onClicked: prompt.choose(extension)

            Tip { text: option.text }
        }
    }
    ColumnLayout { id: optionColumn }
    RowLayout {
        LineField {
            id: pathField

            label: qsTr("File")
            objectName: "path"
        }
        FlatButton {
            glyph: "folder_open"
            labelled: true
            objectName: "chooseFolder"
            text: qsTr("Folder…")
            onClicked: folderPrompt.openAt(prompt.editor.tabs.folder)
        }
        PathPrompt {
            id: folderPrompt

            acceptText: qsTr("Choose")
            foldersOnly: true
            parent: prompt.parent
            title: qsTr("Choose the folder")

            onChosen: folder => {
                pathField.text = Paths.movedTo(prompt.path || prompt.suggest(), folder);
                prompt.selectName();
            }
        }
        Prompt {
            id: replacePrompt

            acceptText: qsTr("Replace")
            parent: prompt.parent
            title: prompt.path.endsWith("/") ? qsTr("Write over the project's files in this folder?")
                : qsTr("Replace this file?")

            onAccepted: prompt.chosen(prompt.path)

            PlainLabel { Layout.fillWidth: true; text: prompt.path }
        }
    }
}
