pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// What if, Make it unique, and Generate.
ColumnLayout {
    id: panel

    required property EditorCommands commands
    required property Editor editor
    readonly property WhatIf whatIf: editor.whatIf
    readonly property Suggestions suggestions: editor.suggestions
    readonly property Generator generator: editor.generator

    spacing: 3

    FlatButton {
        action: panel.commands.named("whatIf")
        chosen: panel.whatIf.active
        labelled: true
        objectName: "whatIf"
    }
    Remark {
        objectName: "whatIfProgress"
        text: panel.whatIf.active ? `${panel.editor.toolbox.action}. ${panel.whatIf.progress}`
            : qsTr("Tries the tool in hand on every cell.")
    }
    Grid {
        columnSpacing: 8
        columns: 2
        visible: panel.whatIf.active

        Repeater {
            model: panel.whatIf.legend

            Row {
                id: entry

                required property string iconId
                required property string label

                spacing: 3

                Image { height: 20; source: "image://icons/" + entry.iconId; sourceSize.width: 40; width: 20 }
                PlainLabel { font.pixelSize: 11; text: entry.label; topPadding: 3 }
            }
        }
    }
    RowLayout {
        FlatButton { action: panel.commands.named("suggest"); labelled: true; objectName: "suggest" }
        FlatButton {
            glyph: "stop"
            text: qsTr("Stop")
            visible: panel.suggestions.running
            onClicked: panel.suggestions.stop()
        }
        Item { Layout.fillWidth: true }
        NumberField {
            Layout.fillWidth: false
            Layout.preferredWidth: 56
            from: 1
            label: qsTr("The most edits in a suggestion")
            objectName: "mostEdits"
            to: 30
            value: panel.commands.options.mostEdits
            visible: panel.suggestions.goal === "unique" && !panel.suggestions.running
            onValueModified: panel.commands.preferences.set("mostEdits", value)
        }
    }
    Remark {
        objectName: "suggestStatus"
        text: panel.suggestions.status
            || qsTr("Finds edits that keep the picked, intended or longest plan, and shut out the others.")
    }
    Rows {
        model: panel.suggestions.items

        delegate: ListRow {
            required property int index
            required property string summary
            required property string title
            readonly property bool pointedAt: hovered || visualFocus

            detail: summary
            mostLines: 12
            objectName: "suggestion " + index
            text: title.split("; ").join("\n")

            onClicked: panel.suggestions.apply(index)
            onPointedAtChanged: panel.suggestions.preview(index, pointedAt)
        }
    }
    RowLayout {
        FlatButton { action: panel.commands.named("generate"); labelled: true; objectName: "generate" }
        FlatButton {
            glyph: "stop"
            text: qsTr("Stop")
            visible: panel.generator.running
            onClicked: panel.generator.stop()
        }
        Item { Layout.fillWidth: true }
        FlatButton { action: panel.commands.named("lock"); objectName: "lock" }
    }
    Remark {
        objectName: "generateStatus"
        text: panel.generator.status
            || qsTr("Grows tight levels from this one. Locked cells stay as they are.")
    }
    Image {
        Layout.preferredHeight: 72
        Layout.preferredWidth: 72
        asynchronous: true
        cache: false
        source: visible ? "image://icons/" + panel.generator.bestPicture : ""
        sourceSize.width: 144
        visible: panel.generator.running && panel.generator.bestPicture !== ""
    }
    Rows {
        model: panel.generator.items

        delegate: ListRow {
            required property int index
            required property string pictureId
            required property string summary
            required property string title

            detail: summary
            objectName: "generated " + index
            picture: pictureId
            text: title
            onClicked: panel.generator.open(index)
        }
    }
}
