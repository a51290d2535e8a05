pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

// Every command, with its key.
MenuBar {
    id: bar

    required property EditorCommands commands

    // No menu is open any more, and the keys should go back to the map.
    signal finished

    component Group: Menu {
        id: group

        // Those of the commands, with commas between them. "-" is a line.
        required property string names
        property bool wasOpened: false

        objectName: "menu " + title
        width: 350

        background: Rectangle { border.color: Theme.line; color: Theme.card; implicitWidth: 350 }

        onAboutToShow: wasOpened = true
        onClosed: {
            if (bar.activeFocus && !Array.from(bar.menus).some(menu => menu.visible))
                bar.finished();
        }

        Repeater {
            model: group.wasOpened ? group.names.split(", ") : []

            MenuItem {
                id: item

                required property string modelData
                readonly property Command command: bar.commands.named(modelData)

                enabled: command?.enabled ?? false
                implicitHeight: command ? 23 : 7
                objectName: "item " + modelData
                padding: 0
                text: command?.text ?? ""

                background: Rectangle {
                    color: item.highlighted && item.enabled ? Theme.chosen : "transparent"

                    Rectangle { color: Theme.line; height: 1; visible: !item.command; width: parent.width; y: 3 }
                }
                contentItem: RowLayout {
                    opacity: item.enabled ? 1 : 0.45

                    PlainLabel {
                        Layout.fillWidth: true
                        elide: Text.ElideRight
                        leftPadding: 12
                        text: item.text
                        wrapMode: Text.NoWrap
                    }
                    PlainLabel { color: Theme.faintInk; rightPadding: 12; text: item.command?.keys ?? "" }
                }

                // By then the menu has closed, and given back the focus.
                onTriggered: Qt.callLater(() => item.command.trigger()) // qmllint disable type
            }
        }
    }

    background: Rectangle { color: Theme.panel }
    delegate: MenuBarItem {
        id: heading

        Accessible.name: text
        focusPolicy: Qt.NoFocus
        implicitHeight: 22
        objectName: "heading " + text
        padding: 8
        verticalPadding: 0

        background: Rectangle { color: heading.highlighted ? Theme.hover : "transparent"; radius: 4 }
        contentItem: PlainLabel { text: heading.text; verticalAlignment: Text.AlignVCenter }
    }

    Group {
        names: "new, newPack, newGame, open, start, -, save, saveAs, export, emulate, -, closeTab, nextTab, -, "
            + "preferences"
        title: qsTr("File")
    }
    Group {
        names: "undo, redo, redoToo, -, cut, copy, paste, delete, selectAll, cancel, -, rotate, rotateBack, "
            + "flipAcross, flipOver, nudgeNorth, nudgeEast, nudgeSouth, nudgeWest, -, resize, crop, lock"
        title: qsTr("Edit")
    }
    Group {
        names: "paint, erase, fill, rectangle, select, move, raise, lower, flatten, slope, edges, pick, -, "
            + "focusMap, cursorNorth, cursorEast, cursorSouth, cursorWest, tap, tapLine"
        title: qsTr("Tools")
    }
    Group {
        names: "turnLeft, turnRight, topDown, fit, zoomIn, zoomOut, panUp, panRight, panDown, panLeft, -, "
            + "elevations, trail, -, text, find, sprites, listing, problems"
        title: qsTr("View")
    }
    Group {
        names: "solution, scrubBack, scrubOn, -, whatIf, suggest, generate, -, ruleTable, ruleBack, ruleOn"
        title: qsTr("Solver")
    }
    Group {
        names: "packDetails, savePack, checkAll, playPack, -, previousLevel, nextLevel, -, addLevel, "
            + "duplicateLevel, addFile, addCurrent, renameLevel, removeLevel, earlier, later, startSection"
        title: qsTr("Pack")
    }
    Group {
        names: "play, restart, takeBack, hint, -, north, east, south, west, act, actToo, action, nextWalker, "
            + "putAway, -, Wait, Defend, End turn, pause, slower, faster"
        title: qsTr("Play")
    }
    Group { names: "slot1, slot2, slot3, slot4, slot5, slot6, slot7, slot8, slot9"; title: qsTr("Choose") }
    Group { names: "help, commands"; title: qsTr("Help") }
}
