import QtQuick
import QtQuick.Controls

// Text that is kept in step with the level: it signals only what the user types.
TextArea {
    // What the level last gave or was given.
    property string agreed

    signal typed(text: string)

    function show(fresh: string): void {
        const place = cursorPosition;
        agreed = fresh;
        text = fresh;
        cursorPosition = Math.min(place, length);
    }

    color: Theme.ink
    font.family: "monospace"
    selectByMouse: true
    textFormat: TextEdit.PlainText

    Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
    onTextChanged: {
        if (text === agreed)
            return;
        agreed = text;
        typed(text);
    }
}
