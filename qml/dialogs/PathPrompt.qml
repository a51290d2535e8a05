pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// Asks for a file or folder that exists. Only the text in the field is ever chosen: the list just helps to fill it.
// Qt 6.4's own dialogs ignore a typed path, and take the highlighted row instead.
Prompt {
    id: prompt

    property alias foldersOnly: listing.foldersOnly
    property alias extensions: listing.extensions
    property bool takesFolders: !foldersOnly
    readonly property string path: Paths.resolve(listing.folder, field.text)
    property string fault

    signal chosen(path: string)

    function openAt(folder: string): void {
        open();
        goTo(folder);
    }
    function goTo(folder: string): void {
        listing.enter(folder);
        fill("");
        list.currentIndex = -1;
        list.positionViewAtBeginning();
    }
    function fill(text: string): void {
        fault = "";
        field.text = text;
        field.forceActiveFocus();
    }
    function entryAt(index: int): var {
        return listing.entries.get(index);
    }
    function highlight(index: int): void {
        if (index < 0 || index >= list.count)
            return;
        list.currentIndex = index;
        fill(entryAt(index).completion);
    }
    function submit(takesFolder: bool): void {
        const typed = path;
        if (!Paths.exists(typed) || (takesFolder && !Paths.isFolder(typed))) {
            fill(field.text);
            fault = (takesFolder ? qsTr("There is no folder %1") : qsTr("There is no file %1")).arg(typed);
        } else if (Paths.isFolder(typed) && !takesFolder) {
            goTo(typed);
        } else {
            close();
            chosen(typed);
        }
    }

    staysOpen: true
    width: 560

    onApplied: submit(foldersOnly)
    onOpened: field.forceActiveFocus()

    FolderListing { id: listing }
    RowLayout {
        FlatButton {
            focusPolicy: Qt.NoFocus
            glyph: "arrow_upward"
            objectName: "parentFolder"
            text: qsTr("Go to the folder above")
            onClicked: prompt.goTo(Paths.resolve(listing.folder, ".."))
        }
        PlainLabel {
            Layout.fillWidth: true
            elide: Text.ElideLeft
            objectName: "shownFolder"
            text: listing.folder
            wrapMode: Text.NoWrap
        }
        FlatButton {
            glyph: "folder_open"
            labelled: true
            objectName: "wholeFolder"
            text: qsTr("Open the whole folder")
            visible: prompt.takesFolders
            onClicked: prompt.submit(true)
        }
    }
    PlainList {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: 230
        currentIndex: -1
        highlightMoveDuration: 0
        model: listing.entries
        placeholder: field.text === "" ? qsTr("Nothing here can be opened.") : qsTr("No name begins like that.")

        delegate: ListRow {
            required property int index
            required property string name
            required property bool isFolder
            required property string completion

            chosen: field.text === completion
            focusPolicy: Qt.NoFocus
            objectName: "entry " + name
            text: isFolder ? name + "/" : name
            width: list.width

            onClicked: isFolder ? prompt.goTo(Paths.resolve(listing.folder, completion)) : prompt.highlight(index)
            onDoubleClicked: if (chosen) prompt.submit(prompt.foldersOnly)
        }

        Rectangle { anchors.fill: parent; border.color: Theme.line; color: Theme.card; parent: list; z: -1 }
    }
    LineField {
        id: field

        label: qsTr("Name or path")
        objectName: "typedPath"
        placeholderText: label

        Keys.onDownPressed: prompt.highlight(list.currentIndex + 1)
        Keys.onUpPressed: prompt.highlight(list.currentIndex - 1)
        onTextEdited: {
            prompt.fault = "";
            listing.listMatches(text);
            list.currentIndex = -1;
        }
    }
    PlainLabel {
        Layout.fillWidth: true
        color: Theme.bad
        elide: Text.ElideMiddle
        objectName: "pathFault"
        text: prompt.fault
        wrapMode: Text.NoWrap
    }
}
