pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// What a pack brings to the C64 besides its levels.
ColumnLayout {
    id: art

    required property C64Choices choices
    readonly property var ofPack: choices.ofPack
    readonly property var ofSection: choices.ofSection

    // The preview that shows what was just chosen.
    signal shown(view: int)

    component FileRow: RowLayout {
        id: row

        required property string key
        required property string label
        required property var extensions
        property int view: C64Preview.LevelView
        property bool inSection: false
        readonly property string file: (inSection ? art.ofSection : art.ofPack)[key] ?? ""
        readonly property string name: (inSection ? "section " : "") + key

        function take(path: string): void {
            art.choices.choose(key, path, inSection);
            art.shown(view);
        }

        spacing: 0

        PlainLabel { Layout.preferredWidth: 52; text: row.label }
        PlainLabel {
            Layout.fillWidth: true
            color: row.file === "" ? Theme.faintInk : Theme.ink
            elide: Text.ElideLeft
            objectName: "file " + row.name
            text: row.file
                || (row.inSection ? qsTr("the pack's") : row.key === "picture" ? qsTr("none") : qsTr("built in"))
            wrapMode: Text.NoWrap
        }
        RowButton {
            glyph: "brush"
            objectName: "start " + row.name
            text: qsTr("Start from the built-in tiles")
            tip: qsTr("Writes a PNG beside the pack for you to paint over")
            visible: row.key === "tiles" && row.file === ""
            onClicked: {
                art.choices.startTiles(row.inSection);
                art.shown(row.view);
            }
        }
        RowButton {
            glyph: art.choices.playing ? "stop" : "play_arrow"
            objectName: "listen " + row.name
            text: art.choices.playing ? qsTr("Stop") : qsTr("Listen")
            visible: row.key === "tune" && row.file !== ""
            onClicked: art.choices.listen(row.inSection)
        }
        RowButton {
            glyph: "close"
            objectName: "clear " + row.name
            text: qsTr("Do without this file")
            visible: row.file !== ""
            onClicked: art.choices.choose(row.key, "", row.inSection)
        }
        RowButton {
            glyph: "folder_open"
            objectName: "choose " + row.name
            text: qsTr("Choose a file")
            tip: row.extensions.map(extension => "." + extension).join(" ")
            onClicked: {
                prompt.take = row.take;
                prompt.extensions = row.extensions;
                prompt.title = qsTr("Choose the %1").arg(row.label.toLowerCase());
                prompt.openAt(art.choices.folder);
            }
        }
    }
    component RowButton: FlatButton { glyphSize: 16; padding: 4 }

    spacing: 2

    Heading { Layout.topMargin: 6; text: qsTr("Your own art and music") }
    Remark { text: art.choices.available ? "" : qsTr("These belong to a pack. Open one, or make one and save it.") }
    ColumnLayout {
        spacing: 2
        visible: art.choices.available

        FileRow {
            extensions: ["png", "kla", "koa", "prg"]; key: "picture"; label: qsTr("Picture")
            view: C64Preview.PictureView
        }
        FileRow { extensions: ["png"]; key: "tiles"; label: qsTr("Tiles") }
        FileRow {
            extensions: ["bin", "64c", "chr", "raw", "prg"]; key: "font"; label: qsTr("Font")
            view: C64Preview.TitleView
        }
        FileRow { extensions: ["sid"]; key: "tune"; label: qsTr("Tune") }
        Check {
            checked: art.ofPack["unlock"] === "true"
            focusPolicy: Qt.TabFocus
            objectName: "unlock"
            text: qsTr("Open levels one by one")
            tip: qsTr("Only the first level of each section is open at the start. A password opens a later one.")
            onToggled: art.choices.choose("unlock", checked ? "true" : "", false)
        }
        LineField {
            readonly property string held: art.ofPack["ending"] ?? ""

            label: qsTr("The words after the last level")
            objectName: "ending"
            placeholderText: label
            text: held
            onEditingFinished: if (text !== held) art.choices.choose("ending", text.trim(), false)
        }
        ColumnLayout {
            spacing: 2
            visible: art.choices.section !== ""

            Heading { Layout.topMargin: 6; text: qsTr("In the section %1").arg(art.choices.section) }
            FileRow { extensions: ["png"]; inSection: true; key: "tiles"; label: qsTr("Tiles") }
            FileRow { extensions: ["sid"]; inSection: true; key: "tune"; label: qsTr("Tune") }
        }
    }
    PathPrompt {
        id: prompt

        property var take: null

        acceptText: qsTr("Choose")
        takesFolders: false

        onChosen: path => take.call(null, path)
    }
}
