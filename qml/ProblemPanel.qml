pragma ComponentBehavior: Bound
import QtQuick
import Tileproof

PlainList {
    id: list

    required property ProblemList problems

    model: visible ? problems.items : []
    placeholder: qsTr("No problems.")

    delegate: ListRow {
        required property int index
        required property var modelData

        ink: modelData.grave ? Theme.bad : Theme.ink
        objectName: "problem " + modelData.cell
        text: modelData.cell === "" ? modelData.text : modelData.text + "  " + qsTr("Cell %1").arg(modelData.cell)
        width: list.width
        onClicked: list.problems.jumpTo(index)
    }
}
