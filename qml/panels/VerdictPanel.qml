pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

ColumnLayout {
    id: panel

    required property Editor editor
    readonly property LiveVerdict verdict: editor.verdict
    readonly property var properties: editor.document.properties
    readonly property bool isWon: verdict.word === "unique" || verdict.word === "multiple"
    readonly property color tone: Theme.fillOf(verdict.suspicious ? "multiple" : verdict.word)

    signal watchRequested(moves: string)

    spacing: 6

    Rectangle {
        Layout.fillWidth: true
        color: panel.tone
        implicitHeight: summary.implicitHeight + 22
        radius: Theme.radius

        ColumnLayout {
            id: summary

            spacing: 3
            width: parent.width - 24
            x: 12
            y: 10

            PlainLabel {
                Layout.fillWidth: true
                color: Theme.bright
                font.bold: true
                font.pixelSize: 20
                objectName: "verdict"
                text: {
                    if (panel.verdict.suspicious)
                        return qsTr("Unique: just a walk");
                    return ({
                            "checking": qsTr("Checking…"),
                            "internal error": qsTr("Internal error"),
                            "unplayable": qsTr("Not playable yet"),
                            "unsolvable": qsTr("Unsolvable"),
                            "unique": qsTr("Unique"),
                            "multiple": qsTr("Multiple"),
                            "solvable": qsTr("Solvable"),
                            "unknown": qsTr("Unknown")
                        })[panel.verdict.word];
                }
            }
            PlainLabel {
                Layout.fillWidth: true
                color: Theme.bright
                objectName: "claim"
                text: panel.verdict.claim
            }
            PlainLabel {
                Layout.fillWidth: true
                color: Theme.bright
                font.pixelSize: 11
                objectName: "deedMeaning"
                opacity: 0.85
                text: panel.isWon && !panel.verdict.searching
                    ? (panel.properties["unique-by"] === "steps" ? qsTr("Here each step is a deed.")
                        : qsTr("A deed is a move that matters, such as a push."))
                    : panel.verdict.effort
                visible: text !== ""
            }
        }
    }
    RuleChanges { Layout.fillWidth: true; editor: panel.editor }

    FlatButton {
        glyph: "hourglass_empty"
        labelled: true
        text: qsTr("Search longer")
        visible: panel.verdict.canSearchLonger
        onClicked: panel.verdict.searchLonger()
    }
    Rows {
        model: panel.verdict.findings
        spacing: 6

        delegate: Card {
            id: finding

            required property string heading
            required property string kind
            required property string moves
            required property string text
            required property bool warns

            padding: 8

            RowLayout {
                anchors.fill: parent

                ColumnLayout {
                    spacing: 1

                    Heading {
                        Layout.fillWidth: true
                        color: finding.warns ? Theme.warning : Theme.faintInk
                        text: finding.heading
                    }
                    FoldedText { objectName: finding.kind; text: finding.text }
                    FlatButton {
                        glyph: "content_cut"
                        glyphSize: 16
                        labelled: true
                        objectName: "dropNeedless"
                        text: qsTr("Drop the needless deeds")
                        verticalPadding: 2
                        visible: finding.kind === "bypass"
                        onClicked: panel.editor.document.setText("solution", finding.moves)
                    }
                }
                FlatButton {
                    Layout.alignment: Qt.AlignTop
                    glyph: "play_circle_outline"
                    objectName: "watch " + finding.kind
                    text: qsTr("Watch it played")
                    visible: finding.moves !== ""
                    onClicked: panel.watchRequested(finding.moves)
                }
            }
        }
    }
    ReasonPanel { editor: panel.editor; onWatchRequested: moves => panel.watchRequested(moves) }
    DeedPanel { Layout.fillWidth: true; editor: panel.editor }
    Remark { objectName: "estimate"; text: panel.verdict.difficulty || panel.editor.trails.reach }
    Remark { text: panel.verdict.effort; visible: panel.isWon }
}
