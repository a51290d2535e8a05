import QtQuick
import QtQuick.Layouts
import Tileproof

SavePrompt {
    id: prompt

    readonly property Exporter exporter: editor.exporter
    readonly property OpenPack pack: editor.pack
    readonly property string ending: path.endsWith("/") ? "/" : path.slice(path.lastIndexOf(".")).toLowerCase()
    readonly property bool offersPack: pack.levelCount > 1 && pack.levelNumber > 0
        && !Array.of(".level", ".tmx", ".tmj").includes(ending)

    acceptText: qsTr("Export")
    extension: exporter.hasProgram ? "prg" : editor.document.hasSource ? "png" : "bin"
    formats: exporter.formats
    title: qsTr("Export")

    options: [
        RowLayout {
            visible: prompt.ending === ".inc"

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
            text: qsTr("All %1 levels, not just this one").arg(prompt.pack.levelCount)
            visible: prompt.offersPack
        },
        PlainLabel {
            Layout.fillWidth: true
            color: Theme.warning
            objectName: "losses"
            text: prompt.visible ? prompt.exporter.lossesAt("level" + prompt.ending) : ""
            visible: text !== ""
        }
    ]

    onVisibleChanged: {
        if (visible && exporter.usualAssembler() > 0)
            assembler.currentIndex = exporter.usualAssembler();
    }
    onChosen: path => exporter.exportTo(path, offersPack && wholePack.checked, assembler.currentIndex)
}
