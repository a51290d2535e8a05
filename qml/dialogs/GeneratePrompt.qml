import QtQuick
import QtQuick.Layouts
import Tileproof

Prompt {
    id: prompt

    required property Generator generator

    acceptText: qsTr("Generate")
    title: qsTr("Generate levels from this one")

    onAccepted: generator.start(seed.value, count.value)

    RowLayout {
        PlainLabel { text: count.label }
        NumberField { id: count; from: 1; label: qsTr("Levels"); objectName: "count"; to: 50; value: 5 }
        PlainLabel { Layout.leftMargin: 8; text: seed.label }
        NumberField { id: seed; label: qsTr("Seed"); to: 999999; value: 1 }
    }
    PlainLabel {
        Layout.fillWidth: true
        color: Theme.faintInk
        text: qsTr("The same level and seed always give the same levels.")
    }
}
