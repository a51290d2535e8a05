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

    component Remark: PlainLabel {
        Layout.fillWidth: true
        color: Theme.faintInk
        font.pixelSize: 11
        visible: text !== ""
    }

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
    }
    Remark {
        objectName: "suggestStatus"
        text: panel.suggestions.status
            || qsTr("Lists single edits that mend the level and keep its intended solution.")
    }
    Rows {
        model: panel.suggestions.items

        delegate: ListRow {
            required property int index
            required property string summary
            required property string title
            readonly property bool pointedAt: hovered || visualFocus

            detail: summary
            objectName: "suggestion " + index
            text: title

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
            || qsTr("Grows longer, unique levels from this one. Locked cells stay as they are.")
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
