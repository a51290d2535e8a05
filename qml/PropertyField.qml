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
    readonly property string value: document.properties[key] ?? ""

    signal done

    function reset(): void {
        field.text = value;
        field.cursorPosition = 0;
        fault.text = "";
    }

    spacing: 2

    Component.onCompleted: reset()
    onValueChanged: reset()

    Connections {
        function onReplaced(): void {
            root.reset();
        }

        target: root.document
    }
    RowLayout {
        PlainLabel { Layout.preferredWidth: 66; text: root.label }
        LineField {
            id: field

            label: root.label
            objectName: "field " + root.key

            onAccepted: root.done()
            onEditingFinished: fault.text = root.document.setValue(root.key, text)
        }
    }
    PlainLabel {
        id: fault

        Layout.fillWidth: true
        color: Theme.bad
        font.pixelSize: 11
        visible: text !== ""
    }
}
