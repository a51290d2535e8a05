pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

Rectangle {
    id: line

    required property EditorCommands commands
    required property Editor editor
    readonly property OpenPack pack: editor.pack
    readonly property RowModel problems: editor.problems.items
    readonly property string toolAdvice: {
        const action = editor.toolbox.action;
        if (editor.deadSquares.shown && [Toolbox.Select, Toolbox.Move].includes(editor.toolbox.tool))
            return qsTr("With the selected piece on a dark cell, the level cannot be won.");
        switch (editor.toolbox.tool) {
        case Toolbox.Move:
            return qsTr("Drag a piece to another cell. Its ground stays.");
        case Toolbox.Edges:
            return qsTr("Drag a handle to move that edge. %1 crops the map.").arg(commands.keysOf("crop"));
        case Toolbox.Select:
            if (editor.selection.overhanging)
                return qsTr("Part of the selection is off the map, and is cut off if you put it down here.");
            if (editor.selection.floating)
                return qsTr("The selection floats, and what it covers is kept. %1 puts it down.")
                    .arg(commands.keysOf("cancel"));
            return qsTr("Drag to select, drag the selection to move it. %1 rotates, %2 and %3 flip.")
                .arg(commands.keysOf("rotate")).arg(commands.keysOf("flipAcross")).arg(commands.keysOf("flipOver"));
        case Toolbox.Stamp:
            return qsTr("Click to place it. %1 rotates, %2 cancels.").arg(commands.keysOf("rotate"))
                .arg(commands.keysOf("cancel"));
        case Toolbox.Fill:
            return qsTr("%1. Click to fill the like cells around.").arg(action);
        case Toolbox.Rectangle:
            return qsTr("%1. Drag from corner to corner.").arg(action);
        }
        return qsTr("%1. Shift-click draws a line, right-click picks, right-drag orbits.").arg(action);
    }
    readonly property string playAdvice: {
        const playtest = editor.playtest;
        if (editor.orders.active)
            return qsTr("Click a unit, then a marked cell. %1 waits.").arg(commands.keysOf("Wait"));
        if (editor.turnClock.available)
            return qsTr("Click a tile beside one of yours for its menu. %1 pauses, and %2 lets one turn pass.")
                .arg(commands.keysOf("pause")).arg(commands.keysOf("Wait"));
        if (editor.menus.active)
            return editor.menus.locked
                ? qsTr("%1 cancels, and so does a second click on an attacker.").arg(commands.keysOf("putAway"))
                : qsTr("Click a card in your hand for its menu, or a unit to attack with it.");
        if (playtest.heldSlot >= 0)
            return qsTr("Click a tile to use the tool. %1 puts it away.").arg(commands.keysOf("putAway"));
        const choosing = playtest.hasAction ? qsTr("%1 acts. ").arg(commands.keysOf("action"))
            : playtest.walkerCount > 1 ? qsTr("%1 or a click chooses who. ").arg(commands.keysOf("nextWalker"))
            : "";
        return qsTr("%1 walk. %2%3 undoes.").arg(["north", "east", "south", "west"].map(commands.keysOf).join(", "))
            .arg(choosing).arg(commands.keysOf("takeBack"));
    }

    function flash(message: string, warns: bool): void {
        notice.text = message;
        notice.warns = warns;
        noticeTimer.restart();
    }

    component Objections: Connections {
        function onObjected(reason: string): void {
            line.flash(reason, true);
        }
    }

    color: Theme.panel
    implicitHeight: 28

    Objections { target: line.editor.diskWatch }
    Objections { target: line.editor.document }
    Objections { target: line.editor.inspector }
    Objections { target: line.editor.pen }
    Objections { target: line.editor.playtest }
    Objections { target: line.editor.selection }
    Objections { target: line.editor.sprites }
    Objections { target: line.editor.toolbox }
    Connections {
        function onNoticed(message: string): void {
            line.flash(message, false);
        }

        target: line.editor.messages
    }
    Timer { id: noticeTimer; interval: 5000 }
    Rectangle { color: Theme.line; height: 1; width: parent.width }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 12
        anchors.rightMargin: 12
        spacing: 10

        PlainLabel {
            objectName: "hoveredCell"
            text: line.editor.pen.hoveredCell
            visible: line.commands.editing && text !== ""
        }
        PlainLabel {
            Layout.fillWidth: true
            color: Theme.faintInk
            elide: Text.ElideRight
            objectName: "advice"
            text: line.commands.editing ? line.toolAdvice : line.playAdvice
            wrapMode: Text.NoWrap
        }
        PlainLabel {
            id: notice

            property bool warns: false

            Layout.maximumWidth: 0.6 * line.width
            color: warns ? Theme.bad : Theme.good
            elide: Text.ElideRight
            font.bold: true
            objectName: "notice"
            visible: noticeTimer.running
            wrapMode: Text.NoWrap
        }
        PlainLabel {
            Layout.maximumWidth: 0.4 * line.width
            elide: Text.ElideMiddle
            objectName: "exportProgress"
            text: line.editor.exporter.progress
            visible: text !== ""
            wrapMode: Text.NoWrap
        }
        FlatButton {
            glyph: "stop"
            objectName: "stopExport"
            padding: 2
            text: qsTr("Stop the export")
            visible: line.editor.exporter.progress !== ""
            onClicked: line.editor.exporter.stop()
        }
        RowLayout {
            visible: line.pack.levelNumber > 0

            FlatButton { action: line.commands.named("previousLevel"); padding: 2 }
            PlainLabel { text: qsTr("Level %1 of %2").arg(line.pack.levelNumber).arg(line.pack.levelCount) }
            FlatButton { action: line.commands.named("nextLevel"); objectName: "nextLevel"; padding: 2 }
        }
        FlatButton {
            action: line.commands.named("problems")
            glyph: line.problems.count === 0 ? "check" : "warning"
            glyphColour: line.problems.count === 0 ? Theme.good : Theme.warning
            glyphSize: 16
            labelled: true
            objectName: "problems"
            text: qsTr("Problems: %1").arg(line.problems.count)
            verticalPadding: 2
        }
        FlatButton {
            action: line.commands.named("listing")
            glyphSize: 16
            labelled: true
            objectName: "listing"
            verticalPadding: 2
            visible: enabled
        }
        FlatButton {
            action: line.commands.named("text")
            glyphSize: 16
            labelled: true
            objectName: "text"
            verticalPadding: 2
        }
        FlatButton {
            action: line.commands.named("resize")
            glyph: ""
            labelled: true
            objectName: "resize"
            text: "%1 × %2".arg(line.editor.document.size.width).arg(line.editor.document.size.height)
            verticalPadding: 2
        }
    }
}
