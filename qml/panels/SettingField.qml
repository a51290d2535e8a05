import QtQuick
import QtQuick.Layouts
import Tileproof

// Edits one of Document.settings. Its usual value removes the key.
RowLayout {
    id: field

    required property Document document
    required property string key
    required property string label
    required property int least
    required property int most
    required property int usual
    required property var words
    readonly property string value: document.properties[key] ?? ""

    signal done

    PlainLabel { Layout.minimumWidth: field.words.length > 0 ? 66 : 112; text: field.label; wrapMode: Text.NoWrap }
    Choice {
        heldIndex: Math.max(0, field.words.indexOf(field.value))
        label: field.label
        model: field.words
        objectName: "setting " + field.key
        visible: field.words.length > 0

        onActivated: index => {
            field.document.setText(field.key, index === 0 ? "" : textAt(index));
            // Someone who came by keyboard stays; a mouse user wants the keys back in the map.
            if (!visualFocus)
                field.done();
        }
    }
    NumberField {
        from: Math.min(field.least, field.usual)
        label: field.label
        objectName: "setting " + field.key
        textFromValue: number => number === 0 && field.usual === 0 ? "–" : String(number)
        to: field.most
        value: field.value === "" ? field.usual : Number(field.value)
        valueFromText: text => Number(text.replace("–", ""))
        visible: field.words.length === 0

        validator: RegularExpressionValidator { regularExpression: /–?\d{0,4}/ }

        onValueModified: field.document.setText(field.key, value === field.usual ? "" : String(value))
    }
}
