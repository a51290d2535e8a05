pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

// The level on the C64: its screen and size, or what does not fit; and the pack's art and tunes.
ColumnLayout {
    id: panel

    required property EditorCommands commands
    required property Editor editor
    readonly property C64Preview preview: editor.preview
    readonly property var misfits: preview.misfits
    // The tiles have black outlines.
    readonly property color backdrop: preview.view === C64Preview.TilesView ? "#5c6670" : "black"

    component ViewButton: FlatButton {
        required property int view

        chosen: panel.preview.view === view
        horizontalPadding: 7
        labelled: true
        verticalPadding: 2
        onClicked: panel.preview.view = view
    }

    spacing: 4

    RowLayout {
        spacing: 0
        visible: panel.editor.exporter.hasProgram && panel.commands.editing

        ViewButton { objectName: "c64Level"; text: qsTr("Board"); view: C64Preview.LevelView }
        ViewButton { objectName: "c64Title"; text: qsTr("Title"); view: C64Preview.TitleView }
        ViewButton { objectName: "c64Picture"; text: qsTr("Picture"); view: C64Preview.PictureView }
        ViewButton { objectName: "c64Tiles"; text: qsTr("Tiles"); view: C64Preview.TilesView }
    }
    AbstractButton {
        Accessible.name: qsTr("Enlarge the C64 screen")
        Layout.fillWidth: true
        Layout.preferredHeight: 174
        focusPolicy: Qt.TabFocus
        objectName: "c64Screen"
        padding: 6
        visible: panel.preview.hasPicture

        background: Rectangle { color: panel.backdrop; radius: Theme.radius }
        contentItem: ImageItem { image: panel.preview.picture }

        onClicked: enlarged.open()

        Tip { text: qsTr("Click to enlarge") }
    }
    PlainLabel {
        Layout.fillWidth: true
        color: panel.preview.misfits.length > 0 || panel.preview.faulty ? Theme.bad : Theme.faintInk
        font.pixelSize: 11
        objectName: "c64Summary"
        text: panel.misfits.join("\n") || panel.preview.summary
        visible: text !== ""
    }
    Check {
        checked: panel.preview.marking
        focusPolicy: Qt.TabFocus
        objectName: "marking"
        visible: panel.editor.exporter.hasProgram
        text: qsTr("Mark what does not fit")
        onToggled: panel.preview.marking = checked
        tip: qsTr("Red crosses on the cells that pass the C64's limits")
    }
    RowLayout {
        visible: panel.editor.exporter.hasProgram

        FlatButton { action: panel.commands.named("emulate"); labelled: true }
        Item { Layout.fillWidth: true }
        FlatButton {
            glyph: "settings"
            objectName: "chooseEmulator"
            text: qsTr("Choose the emulator")
            onClicked: emulatorPrompt.open()
        }
    }
    C64Art {
        Layout.fillWidth: true
        choices: panel.editor.c64Choices
        visible: panel.editor.exporter.hasProgram && panel.commands.editing
        onShown: view => panel.preview.view = view
    }
    Popup {
        id: enlarged

        readonly property int zoom: parent.width >= 1020 && parent.height >= 660 ? 3 : 2

        anchors.centerIn: parent
        focus: true
        modal: true
        padding: 24
        parent: Overlay.overlay

        background: Rectangle { color: panel.backdrop; radius: Theme.radius }

        ImageItem {
            image: panel.preview.picture
            implicitHeight: 200 * enlarged.zoom
            implicitWidth: 320 * enlarged.zoom
            smooth: false
        }
    }
    Prompt {
        id: emulatorPrompt

        title: qsTr("The emulator")

        onAboutToShow: emulatorField.text = panel.editor.emulator.chosen
        onAccepted: panel.editor.emulator.chosen = emulatorField.text

        PlainLabel {
            Layout.fillWidth: true
            text: qsTr("The path of VICE's x64sc or of MAME. Leave it empty for whichever is installed.")
        }
        LineField {
            id: emulatorField

            label: qsTr("Emulator")
            objectName: "emulator"
            placeholderText: panel.editor.emulator.installed
        }
    }
}
