import QtQuick
import QtQuick.Layouts
import Tileproof

// Edits one of Document.settings. Its usual value removes the key.
RowLayout {
    id: field

    required property Document document
    required property var modelData
    readonly property string value: document.properties[modelData.key] ?? ""

    signal done

    PlainLabel { Layout.minimumWidth: 66; text: field.modelData.label; wrapMode: Text.NoWrap }
    Choice {
        label: field.modelData.label
        currentIndex: Math.max(0, field.modelData.words.indexOf(field.value))
        model: field.modelData.words
        objectName: "setting " + field.modelData.key
        visible: field.modelData.words.length > 0

        onActivated: index => {
            field.document.setText(field.modelData.key, index === 0 ? "" : textAt(index));
            // Someone who came by keyboard stays; a mouse user wants the keys back in the map.
            if (!visualFocus)
                field.done();
        }
    }
    NumberField {
        from: Math.min(field.modelData.least, field.modelData.usual)
        label: field.modelData.label
        objectName: "setting " + field.modelData.key
        textFromValue: number => number === 0 && field.modelData.usual === 0 ? "–" : String(number)
        to: field.modelData.most
        value: field.value === "" ? field.modelData.usual : Number(field.value)
        valueFromText: text => Number(text.replace("–", ""))
        visible: field.modelData.words.length === 0

        validator: RegularExpressionValidator { regularExpression: /–?\d{0,4}/ }

        onValueModified: field.document.setText(field.modelData.key, value === field.modelData.usual ? "" : String(value))
    }
}
