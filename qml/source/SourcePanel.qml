pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tileproof

// A game's source, with a search field, its errors, and the rules that fired in the last move.
Item {
    id: panel

    required property EditorCommands commands
    required property Editor editor
    readonly property SourcePane pane: editor.source
    readonly property FiredRules fired: editor.firedRules
    property bool isFound: true

    function goTo(line: int, column: int): void {
        area.goTo(line, column);
    }

    function startSearch(): void {
        search.forceActiveFocus();
        search.selectAll();
    }

    Binding { property: "shown"; target: panel.pane; value: panel.visible }
    Binding { property: "dark"; target: panel.pane; value: Theme.dark }
    Binding { property: "shown"; target: panel.fired; value: panel.visible }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        SourceArea {
            id: area

            Layout.fillHeight: true
            Layout.fillWidth: true
            editor: panel.editor

            onFinding: panel.startSearch()
        }

        PlainList {
            id: faults

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(count, 2.4) * 26
            model: panel.visible ? panel.pane.faults : null
            visible: count > 0 && panel.commands.editing

            delegate: ListRow {
                required property int column
                required property int index
                required property bool isError
                required property int line
                required property string message

                ink: isError ? Theme.bad : Theme.warning
                objectName: "sourceFault " + index
                text: qsTr("Line %1: ").arg(line) + message
                width: faults.width

                onClicked: area.goTo(line, column)
            }
        }

        RowLayout {
            Layout.margins: 3
            spacing: 4

            LineField {
                id: search

                Layout.fillWidth: false
                Layout.preferredWidth: 130
                color: panel.isFound || text === "" ? Theme.ink : Theme.bad
                label: qsTr("Find in the source. Return goes on, and Shift+Return back.")
                objectName: "search"
                placeholderText: qsTr("Find")

                Keys.onEscapePressed: area.focusText()
                Keys.onReturnPressed: event => area.find(text, event.modifiers & Qt.ShiftModifier ? -1 : 1)
                onTextEdited: panel.isFound = area.find(text, 0)
            }

            PlainLabel {
                Layout.fillWidth: true
                color: panel.pane.faulty ? Theme.bad : Theme.faintInk
                elide: Text.ElideRight
                horizontalAlignment: Text.AlignRight
                objectName: "sourceStatus"
                text: {
                    if (panel.pane.faulty)
                        return qsTr("The last good rules stay in force.");
                    if (!panel.fired.active)
                        return panel.editor.gameCheck.progress;
                    if (panel.fired.step > 0)
                        return qsTr("After line %1: step %2 of %3").arg(panel.fired.line + panel.pane.shift)
                            .arg(panel.fired.step).arg(panel.fired.stepCount);
                    return qsTr("Rules that fired in this move: %1").arg(panel.fired.lines.length);
                }
                wrapMode: Text.NoWrap
            }

            FlatButton { action: panel.commands.named("ruleBack"); padding: 2; visible: panel.fired.active }

            FlatButton {
                action: panel.commands.named("ruleOn")
                objectName: "ruleOn"
                padding: 2
                visible: panel.fired.active
            }
        }
    }
}
