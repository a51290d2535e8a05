import QtQuick
import QtQuick.Layouts
import Tileproof

// Edits one key of the level. A value that the file could not hold stays in the field, with the reason.
ColumnLayout {
    id: root

    required property Document document
    required property string key
    required property string label
    property alias placeholder: field.placeholderText
    // Half a value is often wrong, so the reason waits.
    property bool isTyping: false

    signal done

    function refresh(): void {
        isTyping = false;
        field.text = typing.text();
        field.cursorPosition = 0;
    }

    spacing: 2

    Component.onCompleted: refresh()

    TypedText { id: typing; document: root.document; place: root.key; onOutdated: root.refresh() }
    RowLayout {
        PlainLabel { Layout.preferredWidth: 66; text: root.label }
        LineField {
            id: field

            label: root.label
            objectName: "field " + root.key

            onAccepted: root.done()
            onEditingFinished: typing.finish()
            onTextEdited: {
                root.isTyping = true;
                typing.type(text);
            }
        }
    }
    PlainLabel {
        Layout.fillWidth: true
        color: Theme.bad
        font.pixelSize: 11
        objectName: "fault " + root.key
        text: root.isTyping ? "" : typing.fault
        visible: text !== ""
    }
}
