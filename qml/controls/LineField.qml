import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

// A line of text with a name.
TextField {
    id: field

    required property string label

    Accessible.name: label
    Layout.fillWidth: true
    font.pixelSize: 13
    selectByMouse: true

    // The placeholder may be a path, and the style's label for it would read markup.
    Component.onCompleted: {
        for (const label of Array.from(children).filter(child => child instanceof Text))
            label.textFormat = Text.PlainText;
    }

    Tip { text: field.label }
}
