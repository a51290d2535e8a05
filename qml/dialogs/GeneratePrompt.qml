pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

Prompt {
    id: prompt

    required property Editor editor
    readonly property Generator generator: editor.generator

    acceptText: qsTr("Generate")
    title: qsTr("Generate levels from this one")
    width: 560

    onAboutToShow: {
        generator.listBrushes();
        size.columns = editor.document.size.width;
        size.rows = editor.document.size.height;
    }
    onAccepted: generator.start(seed.value, count.value, Qt.size(size.columns, size.rows), fewest.value, most.value)

    Heading { text: qsTr("What it may add") }
    SidePanel {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(brushes.height, 150)
        margin: 0

        Flow {
            id: brushes

            Layout.fillWidth: true
            spacing: 2

            Repeater {
                model: prompt.visible ? prompt.generator.brushes : null

                FlatButton {
                    required property string iconId
                    required property int index
                    required property string label
                    required property bool used

                    chosen: used
                    objectName: "use " + label
                    opacity: used ? 1 : 0.55
                    picture: "image://icons/" + iconId
                    pictureSize: 28
                    text: label
                    onClicked: prompt.generator.toggleBrush(index)
                }
            }
        }
    }
    SizeFields { id: size; most: prompt.editor.document.maxSide }
    RowLayout {
        PlainLabel { text: qsTr("Deeds, from") }
        NumberField { id: fewest; from: 1; label: qsTr("The fewest deeds"); objectName: "fewestDeeds"; value: 2 }
        PlainLabel { Layout.leftMargin: 8; text: qsTr("to") }
        NumberField {
            id: most

            label: qsTr("The most deeds, or 0 for any number")
            objectName: "mostDeeds"
            textFromValue: number => number === 0 ? qsTr("any") : String(number)
            valueFromText: text => parseInt(text.replace(/\D/g, "")) || 0

            validator: RegularExpressionValidator { regularExpression: /.*/ }
        }
    }
    RowLayout {
        PlainLabel { text: count.label }
        NumberField { id: count; from: 1; label: qsTr("Levels"); objectName: "count"; to: 50; value: 5 }
        PlainLabel { Layout.leftMargin: 8; text: seed.label }
        NumberField { id: seed; label: qsTr("Seed"); objectName: "seed"; to: 999999; value: 1 }
    }
    Remark { text: qsTr("Each level is tight. The same level, choices and seed always give the same levels.") }
}
