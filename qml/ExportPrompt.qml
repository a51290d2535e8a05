import QtQuick
import QtQuick.Layouts
import Tileproof

SavePrompt {
    id: prompt

    required property Exporter exporter
    readonly property bool offersPack: storage.levelCount > 1 && storage.levelNumber > 0 && !path.toLowerCase().endsWith(".level")

    acceptText: qsTr("Export")
    extension: exporter.hasProgram ? "prg" : "bin"
    formats: exporter.formats
    title: qsTr("Export")

    options: [
        RowLayout {
            visible: prompt.path.toLowerCase().endsWith(".inc")

            PlainLabel { text: qsTr("Assembler") }
            Choice {
                id: assembler

                label: qsTr("Assembler")
                model: prompt.exporter.assemblers
                objectName: "assembler"
            }
        },
        Check {
            id: wholePack

            objectName: "wholePack"
            text: qsTr("All %1 levels, not just this one").arg(prompt.storage.levelCount)
            visible: prompt.offersPack
        }
    ]

    onChosen: path => exporter.exportTo(path, offersPack && wholePack.checked, assembler.currentIndex)
}
