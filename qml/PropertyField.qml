import QtQuick
import QtQuick.Controls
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
        TextField {
            id: field

            Accessible.name: root.label
            Layout.fillWidth: true
            font.pixelSize: 13
            objectName: "field " + root.key
            selectByMouse: true

            onAccepted: root.done()
            onEditingFinished: fault.text = root.document.setValue(root.key, text)

            Tip { text: root.label }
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
