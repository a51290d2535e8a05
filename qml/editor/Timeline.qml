pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

// Scrubs through a solution. It keeps its height with none, so that the map does not jump.
Item {
    id: bar

    required property EditorCommands commands
    required property Trails trails
    readonly property RowModel ways: trails.ways

    implicitHeight: 34

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 4
        anchors.rightMargin: 10

        FlatButton { action: bar.commands.named("trail"); chosen: bar.trails.visible; padding: 3 }
        Row {
            Repeater {
                model: bar.ways

                FlatButton {
                    required property int index
                    required property color colour
                    required property string name

                    chosen: bar.ways.count > 1 && bar.trails.way === index
                    glyph: "lens"
                    glyphColour: colour
                    glyphSize: 13
                    labelled: true
                    objectName: "way " + name
                    text: name
                    verticalPadding: 3
                    onClicked: bar.trails.way = index
                }
            }
        }
        Slider {
            Accessible.name: qsTr("Moves of the solution")
            Layout.fillWidth: true
            enabled: bar.trails.length > 0
            focusPolicy: Qt.TabFocus
            objectName: "timeline"
            snapMode: Slider.SnapAlways
            stepSize: 1
            to: bar.trails.length
            value: bar.trails.position
            onMoved: bar.trails.position = Math.round(value)

            Tip { text: qsTr("Drag to go through the solution") }
        }
        PlainLabel {
            color: Theme.faintInk
            objectName: "timelineCount"
            text: "%1 / %2".arg(bar.trails.position).arg(bar.trails.length)
        }
        FlatButton {
            action: bar.commands.named("solution")
            chosen: bar.commands.options.drawer === "solution"
            objectName: "solution"
            padding: 3
        }
    }
}
