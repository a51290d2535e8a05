pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

// A script, with its lines numbered and the faulty ones marked.
RowLayout {
    id: panel

    required property Document document
    required property ListingPane pane
    readonly property bool isRefused: typing.fault !== ""
    // Blank lines are not saved, so they get no number.
    readonly property var numbers: {
        let count = 0;
        return area.text.split("\n").map(line => line.trim() === "" ? 0 : ++count);
    }
    readonly property var faulty: visible && !isRefused ? pane.faultyRows : []

    spacing: 0

    Component.onCompleted: area.show(typing.text())

    TypedText { id: typing; document: panel.document; place: "[listing]"; onOutdated: area.show(typing.text()) }
    ColumnLayout {
        spacing: 0

        ScrollView {
            Layout.fillHeight: true
            Layout.fillWidth: true

            CodeArea {
                id: area

                Accessible.name: panel.pane.title
                leftPadding: 40
                objectName: "script"

                onTyped: text => typing.type(text)

                Repeater {
                    model: Math.min(panel.numbers.length, 1000)

                    PlainLabel {
                        required property int index
                        readonly property int number: panel.numbers[index] ?? 0
                        readonly property bool isFaulty: panel.faulty.includes(number)

                        color: isFaulty ? Theme.bad : Theme.faintInk
                        font.bold: isFaulty
                        font.family: "monospace"
                        horizontalAlignment: Text.AlignRight
                        text: number === 0 ? "" : (isFaulty ? "✗" : "") + number
                        width: 32
                        wrapMode: Text.NoWrap
                        y: area.topPadding + index * area.contentHeight / area.lineCount
                    }
                }
            }
        }
        PlainLabel {
            Layout.fillWidth: true
            color: Theme.bad
            objectName: "scriptFault"
            padding: 6
            text: panel.visible ? typing.fault || panel.pane.fault : ""
            visible: text !== ""
        }
    }
    SidePanel {
        Layout.fillHeight: true
        Layout.preferredWidth: 270
        margin: 4
        visible: panel.width > 560

        PlainLabel { Layout.fillWidth: true; color: Theme.faintInk; font.pixelSize: 11; text: panel.pane.help }
    }
}
