pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// What is at fault in an unsolvable level, or the ways to win one that has several.
Card {
    id: card

    required property Editor editor
    readonly property Reasons reasons: editor.reasons

    signal watchRequested(moves: string)

    Layout.fillWidth: true
    padding: 8
    visible: reasons.text !== ""

    ColumnLayout {
        anchors.fill: parent
        spacing: 3

        Heading { text: card.reasons.plans.count > 0 ? qsTr("The ways") : qsTr("Why") }
        PlainLabel { Layout.fillWidth: true; objectName: "reason"; text: card.reasons.text }
        FlatButton {
            glyph: "check"
            glyphSize: 16
            labelled: true
            objectName: "takeGrain"
            text: card.reasons.grain === "pieces" ? qsTr("Count only which pieces move")
                : qsTr("Do not count walks")
            verticalPadding: 2
            visible: card.reasons.grain !== ""
            onClicked: card.editor.document.setText("unique-by", card.reasons.grain)
        }
        Remark { text: qsTr("All have these deeds:"); visible: card.reasons.shared !== "" }
        FoldedText { fewest: 2; objectName: "shared"; text: card.reasons.shared }
        Remark { text: qsTr("Pick a way to see it, and to keep it."); visible: card.reasons.plans.count > 0 }
        Rows {
            model: card.reasons.plans

            delegate: ColumnLayout {
                id: way

                required property string deeds
                required property string group
                required property int index
                required property string moves
                required property string title
                readonly property bool isPicked: card.reasons.picked === index

                spacing: 0

                Remark { font.bold: true; text: way.group; topPadding: 6 }
                ListRow {
                    Layout.fillWidth: true
                    chosen: way.isPicked
                    detail: way.isPicked ? "" : way.deeds.split("\n")[0]
                    objectName: "plan " + (way.index + 1)
                    text: way.title

                    extras: FlatButton {
                        glyph: "play_circle_outline"
                        objectName: "watch plan " + (way.index + 1)
                        padding: 2
                        text: qsTr("Watch it played")
                        onClicked: card.watchRequested(way.moves)
                    }

                    onClicked: card.reasons.picked = way.isPicked ? -1 : way.index
                }
                PlainLabel {
                    Layout.fillWidth: true
                    font.pixelSize: 12
                    leftPadding: 8
                    text: way.deeds
                    visible: way.isPicked
                }
            }
        }
    }
}
