pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Dialogs
import QtQuick.Layouts
import Tileproof

// Asks where to write, and before replacing a file: the save dialog of Qt 6.4 replaces without asking.
Prompt {
    id: prompt

    required property Storage storage
    // Each has a name and an extension.
    required property var formats
    property string extension
    // Shown between the formats and the path.
    property alias options: optionColumn.data
    readonly property string path: Paths.resolve(storage.folder, pathField.text, extension)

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

    width: 560

    onAboutToShow: {
        pathField.text = storage.suggestedPath;
        choose(formats.some(format => format.extension === extension) ? extension : formats[0].extension);
    }
    onAccepted: Paths.exists(path) ? replacePrompt.open() : chosen(path)
    onOpened: selectName()

    Rows {
        model: prompt.formats.length > 1 ? prompt.formats : []
        spacing: 8

        delegate: RadioButton {
            id: option

            required property var modelData
            readonly property string ending: modelData.extension === "/" ? "/" : "." + modelData.extension

            Accessible.name: text
            checked: prompt.path.toLowerCase().endsWith(ending)
            objectName: "format " + modelData.extension
            padding: 2
            text: ending === "/" ? modelData.name : "%1 (%2)".arg(modelData.name).arg(ending)
            onClicked: prompt.choose(modelData.extension)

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
            text: qsTr("Folder…")
            onClicked: {
                folderDialog.currentFolder = prompt.storage.folder;
                folderDialog.open();
            }
        }
        FolderDialog {
            id: folderDialog

            onAccepted: {
                pathField.text = Paths.movedTo(prompt.path, selectedFolder);
                prompt.selectName();
            }
        }
        Prompt {
            id: replacePrompt

            acceptText: qsTr("Replace")
            parent: prompt.parent
            title: prompt.path.endsWith("/") ? qsTr("Write over the project's files in this folder?") : qsTr("Replace this file?")

            onAccepted: prompt.chosen(prompt.path)

            PlainLabel { Layout.fillWidth: true; text: prompt.path }
        }
    }
}
