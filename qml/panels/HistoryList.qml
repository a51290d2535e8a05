pragma ComponentBehavior: Bound
import QtQuick
import Tileproof

// A click goes back, or forward, to just after a step.
PlainList {
    id: list

    required property Document document
    readonly property var steps: visible ? Array.of(qsTr("As opened")).concat(document.steps) : []

    model: steps.length

    delegate: ListRow {
        required property int index

        chosen: index === list.document.step
        ink: index > list.document.step ? Theme.faintInk : Theme.ink
        objectName: "step " + index
        text: list.steps[index] ?? ""
        width: list.width
        onClicked: list.document.step = index
    }

    onCountChanged: positionViewAtIndex(document.step, ListView.Contain)
}
