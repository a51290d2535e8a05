pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import Tileproof

// The source itself, with its lines numbered, marks on those that have an error or have fired, and completion.
Rectangle {
    id: view

    required property Editor editor
    readonly property SourcePane pane: editor.source
    readonly property FiredRules fired: editor.firedRules
    readonly property real lineHeight: area.cursorRectangle.height
    // Lines are placed by functions, which no binding follows. So each binding reads the height of the text too.
    readonly property int firstLine: area.contentHeight > 0 ? pane.lineAt(scroller.contentY - area.topPadding) : 1
    readonly property bool isPlaying: editor.playtest.active
    property list<string> completions
    property int completion: 0

    signal finding

    function topOf(line: int): real {
        return area.topPadding + (area.contentHeight > 0 ? pane.topOf(line) : 0);
    }

    function reveal(line: int): void {
        const top = topOf(line);
        if (top < scroller.contentY || top + lineHeight > scroller.contentY + scroller.height)
            scroller.contentY = Math.max(0, Math.min(top - scroller.height / 3, area.height - scroller.height));
    }

    function goTo(line: int, column: int): void {
        reveal(line);
        area.cursorPosition = pane.positionOf(line, column);
        area.forceActiveFocus();
    }

    function focusText(): void {
        area.forceActiveFocus();
    }

    // With `step` 0 the match at hand may stay.
    function find(wanted: string, step: int): bool {
        const at = pane.find(wanted, area.selectionStart + step, step < 0);
        if (at >= 0)
            area.select(at, at + wanted.length);
        return at >= 0;
    }

    function complete(name: string): void {
        const start = pane.wordStart(area.cursorPosition);
        area.remove(start, area.cursorPosition);
        area.insert(start, name);
        completions = [];
    }

    function pressInList(key: int): bool {
        const count = completions.length;
        if (key === Qt.Key_Tab)
            complete(completions[completion]);
        else if (key === Qt.Key_Down || key === Qt.Key_Up)
            completion = (completion + (key === Qt.Key_Down ? 1 : count - 1)) % count;
        else if (key === Qt.Key_Escape)
            completions = [];
        else
            return false;
        return true;
    }

    function offerCompletions(): void {
        completion = 0;
        completions = pane.completionsAt(area.cursorPosition);
    }

    component Band: Rectangle {
        required property int line

        height: view.lineHeight
        width: view.width
        y: view.topOf(line) - scroller.contentY
    }

    clip: true
    color: Theme.card

    Component.onCompleted: pane.attach(area.textDocument)
    // A text area goes to its end when this changes, so the place is put back.
    onIsPlayingChanged: {
        const [position, left, top] = [area.cursorPosition, scroller.contentX, scroller.contentY];
        area.readOnly = isPlaying;
        area.cursorPosition = position;
        scroller.contentX = left;
        scroller.contentY = top;
    }

    Connections {
        function onChanged(): void {
            const line = view.fired.line || view.fired.lines[0];
            if (line)
                view.reveal(line + view.pane.shift);
        }

        target: view.fired
    }

    Connections {
        function onOpened(line: int): void {
            area.cursorPosition = view.pane.positionOf(line, 1);
            // The pane may not have its size yet.
            Qt.callLater(() => { // qmllint disable type
                scroller.contentX = 0;
                scroller.contentY = view.topOf(Math.max(1, line - 1));
            });
        }

        target: view.pane
    }

    Repeater {
        model: view.pane.faulty ? [] : view.fired.lines

        Band {
            required property int modelData

            color: Theme.chosen
            line: modelData + view.pane.shift
            objectName: "fired " + modelData
            opacity: view.fired.line === 0 || view.fired.line === modelData ? 1 : 0.35
        }
    }

    Repeater {
        model: view.visible ? view.pane.faults : null

        Band {
            required line
            required property bool isError

            color: isError ? Theme.bad : Theme.warning
            opacity: isError ? 0.22 : 0.12
        }
    }

    Repeater {
        model: Math.ceil(view.height / 14) + 1

        PlainLabel {
            required property int index
            readonly property int line: view.firstLine + index

            color: Theme.faintInk
            font: area.font
            horizontalAlignment: Text.AlignRight
            text: line
            visible: line <= area.lineCount
            width: 42
            wrapMode: Text.NoWrap
            y: view.topOf(line) - scroller.contentY
        }
    }

    Flickable {
        id: scroller

        anchors.fill: parent
        anchors.leftMargin: 46
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        ScrollBar.horizontal: ScrollBar {}
        ScrollBar.vertical: ScrollBar { policy: ScrollBar.AlwaysOn }
        TextArea.flickable: TextArea {
            id: area

            Accessible.name: qsTr("The game's source")
            background: null
            color: Theme.ink
            font.family: "monospace"
            font.pixelSize: 13
            objectName: "source"
            persistentSelection: true
            selectByMouse: true
            textFormat: TextEdit.PlainText

            Keys.onPressed: event => {
                const undoes = event.matches(StandardKey.Undo);
                event.accepted = true;
                if (view.completions.length > 0 && view.pressInList(event.key))
                    return;
                if (event.matches(StandardKey.Find)) {
                    view.finding();
                } else if (!readOnly && (undoes || event.matches(StandardKey.Redo))) {
                    view.pane.finish();
                    undoes ? view.editor.document.undo() : view.editor.document.redo();
                } else if (event.key === Qt.Key_Tab) {
                    nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason);
                } else {
                    event.accepted = false;
                    if (event.key === Qt.Key_Return)
                        view.pane.finish();
                    if (event.text !== "" && !readOnly)
                        Qt.callLater(view.offerCompletions);
                }
            }
            onActiveFocusChanged: {
                view.completions = [];
                if (!activeFocus)
                    view.pane.finish();
            }
            onCursorPositionChanged: view.completions = []
        }
    }

    Card {
        readonly property real below: area.cursorRectangle.y - scroller.contentY + view.lineHeight

        padding: 3
        visible: view.completions.length > 0
        x: Math.min(view.width - width, scroller.x + area.cursorRectangle.x - scroller.contentX)
        y: below + height > view.height ? Math.max(0, below - view.lineHeight - height) : below

        Column {
            Repeater {
                model: view.completions

                FlatButton {
                    required property int index
                    required property string modelData

                    chosen: index === view.completion
                    focusPolicy: Qt.NoFocus
                    keys: "Tab"
                    labelled: true
                    objectName: "complete " + modelData
                    text: modelData
                    verticalPadding: 0

                    onClicked: view.complete(modelData)
                }
            }
        }
    }
}
