pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tileproof

// Rules by levels: where each is needed, where it can be done without, and where it never fires.
Item {
    id: table

    required property Editor editor
    readonly property GameCheck check: editor.gameCheck
    readonly property int levels: visible ? editor.pack.levelCount : 0
    readonly property real cell: Math.min(20, 0.42 * width / Math.max(1, levels))
    readonly property real codeWidth: width - levels * cell - 200
    readonly property var meanings: ({
        "n": qsTr("needs it"),
        "o": qsTr("can do without"),
        "u": qsTr("never fires it"),
        "?": qsTr("not known")
    })

    signal lineChosen(line: int)

    component Sign: PlainLabel {
        required property string mark

        color: mark === "n" ? Theme.accent : Theme.faintInk
        horizontalAlignment: Text.AlignHCenter
        text: ({ "n": "●", "o": "○", "u": "·", "?": "?" })[mark] ?? ""
    }

    Binding { property: "tracesRules"; target: table.check; value: table.visible }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        Row {
            Layout.topMargin: 4

            Heading { leftPadding: 12; text: qsTr("Rule"); width: table.codeWidth + 40 }

            Repeater {
                model: table.levels

                PlainLabel {
                    required property int index

                    color: index + 1 === table.editor.pack.levelNumber ? Theme.accent : Theme.faintInk
                    font.bold: true
                    font.pixelSize: 11
                    horizontalAlignment: Text.AlignHCenter
                    text: table.cell >= 14 || (index + 1) % 5 === 0 ? index + 1 : " "
                    width: table.cell
                    wrapMode: Text.NoWrap
                }
            }
        }

        PlainList {
            Layout.fillHeight: true
            Layout.fillWidth: true
            model: table.visible ? table.check.rules : null
            placeholder: qsTr("The game has no rules yet.")

            delegate: Row {
                id: rule

                required property string code
                required property int line
                required property string marks
                required property string summary

                height: 20

                PlainLabel {
                    color: Theme.faintInk
                    horizontalAlignment: Text.AlignRight
                    rightPadding: 6
                    text: rule.line + table.editor.source.shift
                    width: 40
                }

                PlainLabel {
                    elide: Text.ElideRight
                    font.family: "monospace"
                    font.pixelSize: 12
                    text: rule.code
                    width: table.codeWidth
                    wrapMode: Text.NoWrap

                    TapHandler { onTapped: table.lineChosen(rule.line + table.editor.source.shift) }
                    Tip { text: rule.code }
                }

                Repeater {
                    model: rule.marks.length

                    Sign {
                        id: sign

                        required property int index

                        mark: rule.marks[index] ?? ""
                        width: table.cell

                        TapHandler { onTapped: table.editor.pack.showLevel(sign.index) }
                    }
                }

                PlainLabel {
                    color: rule.marks.includes("n") ? Theme.faintInk : Theme.warning
                    font.pixelSize: 12
                    leftPadding: 8
                    objectName: "rule " + rule.line
                    text: rule.summary
                }
            }
        }

        Row {
            Layout.leftMargin: 8
            Layout.margins: 3

            Repeater {
                model: ["n", "o", "u", "?"]

                Row {
                    id: entry

                    required property string modelData

                    Sign { mark: entry.modelData; width: 18 }

                    PlainLabel {
                        color: Theme.faintInk
                        rightPadding: 8
                        text: table.meanings[entry.modelData]
                    }
                }
            }

            PlainLabel { color: Theme.faintInk; leftPadding: 8; text: table.check.progress }
        }
    }
}
