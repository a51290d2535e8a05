pragma ComponentBehavior: Bound
import QtQuick
import Tileproof

PlainList {
    id: list

    required property ProblemList problems

    model: visible ? problems.items : null
    placeholder: qsTr("No problems.")

    delegate: ListRow {
        required property int index
        required property string cell
        required property bool grave
        required property string message

        ink: grave ? Theme.bad : Theme.ink
        objectName: "problem " + cell
        text: cell === "" ? message : message + "  " + qsTr("Cell %1").arg(cell)
        width: list.width
        onClicked: list.problems.jumpTo(index)
    }
}
