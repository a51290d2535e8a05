pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// The way on the timeline: its turns in words, and its shape.
Item {
    id: panel

    required property Editor editor
    readonly property SolutionPane pane: editor.solution
    readonly property int position: editor.trails.position

    function revealTurn(): void {
        const turn = Array.from(pane.turns.all()).findIndex(row => row.move >= position);
        turns.positionViewAtIndex(Math.min(turn + 1, turns.count - 1), ListView.Contain);
        turns.positionViewAtIndex(turn, ListView.Contain);
    }

    onPositionChanged: if (visible) Qt.callLater(revealTurn) // qmllint disable type

    Binding { property: "shown"; target: panel.pane; value: panel.visible }
    RowLayout {
        anchors.fill: parent
        spacing: 0

        PlainList {
            id: turns

            Layout.fillHeight: true
            Layout.preferredWidth: Math.min(250, 0.34 * panel.width)
            model: panel.visible ? panel.pane.turns : null

            delegate: ListRow {
                required property int first
                required property int index
                required property bool isDeed
                required property int move
                required text

                chosen: panel.position >= first && panel.position <= move
                ink: isDeed ? Theme.ink : Theme.faintInk
                mostLines: 20
                objectName: "turn " + (index + 1)
                verticalPadding: 2
                width: turns.width - 8

                onClicked: panel.editor.trails.showMove(move)
            }
        }
        ShapeGraph { Layout.fillHeight: true; Layout.fillWidth: true; editor: panel.editor }
    }
}
