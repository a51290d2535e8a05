pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Tileproof

// The deeds of a plan as stations on lines from the start to the win. A line leads from a deed to one that must
// wait for it. Traps hang from the start.
Rectangle {
    id: graph

    required property Editor editor
    readonly property SolutionPane pane: editor.solution
    readonly property var deeds: visible && pane.deeds.count > 0 ? pane.deeds.all() : []
    readonly property var traps: deeds.length > 0 ? Array.from(pane.traps) : []
    readonly property int columns: deeds.reduce((most, deed) => Math.max(most, deed.column + 1), 0)
    readonly property int lanes: deeds.reduce((most, deed) => Math.max(most, deed.lane + 1), 0)
    readonly property real step: Math.max(36, Math.min(120, (width - 64) / (columns + 1)))
    readonly property bool hasCaptions: step >= 58
    readonly property real laneHeight: hasCaptions ? 66 : 34
    readonly property real trapsTop: 24 + lanes * laneHeight
    readonly property point start: Qt.point(26, 24)
    readonly property point goal: Qt.point(26 + (columns + 1) * step, 24)
    readonly property var colours: Theme.dark ? ["#5b9dff", "#2fb8a6", "#b487e8", "#e0a03c", "#e87fb0"]
        : ["#1668dc", "#0c8f7e", "#8a4fd0", "#b87400", "#c8407f"]
    property bool showsAllTraps: false
    readonly property int shownTraps: showsAllTraps || traps.length <= 4 ? traps.length : 3
    // The text of the deed that is pointed at.
    property string pointedAt

    function placeOf(deed: var): point {
        return Qt.point(26 + (deed.column + 1) * step, 24 + deed.lane * laneHeight);
    }
    function colourOf(deed: var): color {
        return colours[deed.lane % colours.length];
    }
    function drawLine(pen: var, from: point, to: point, colour: color): void {
        // It keeps to its own lane, and bends in the last column before its end.
        const bend = Math.max(from.x, to.x - step);
        pen.strokeStyle = colour;
        pen.beginPath();
        pen.moveTo(from.x, from.y);
        pen.lineTo(bend, from.y);
        pen.bezierCurveTo((bend + to.x) / 2, from.y, (bend + to.x) / 2, to.y, to.x, to.y);
        pen.stroke();
    }
    function draw(pen: var): void {
        pen.reset();
        pen.lineCap = "round";
        pen.lineWidth = 3;
        deeds.forEach((deed, index) => {
            const after = Array.from(deed.after);
            if (after.length === 0)
                drawLine(pen, start, placeOf(deed), colourOf(deed));
            for (const earlier of after.map(place => deeds[place]))
                drawLine(pen, placeOf(earlier), placeOf(deed),
                    colourOf(earlier.lane > deed.lane ? earlier : deed));
            if (!deeds.some(other => Array.from(other.after).includes(index)))
                drawLine(pen, placeOf(deed), goal, colourOf(deed));
        });
        pen.lineWidth = 1.5;
        pen.strokeStyle = Theme.bad;
        for (let trap = 0; trap < Math.min(shownTraps, 30); ++trap) {
            const y = trapsTop + 24 * trap;
            pen.beginPath();
            pen.moveTo(start.x, start.y);
            pen.lineTo(start.x, y - 12);
            pen.quadraticCurveTo(start.x, y, start.x + 14, y);
            pen.lineTo(start.x + 24, y);
            pen.stroke();
        }
    }

    component Terminus: Rectangle {
        required property point at
        property alias glyph: icon.text
        property alias text: tip.text

        height: 28
        radius: 14
        visible: graph.deeds.length > 0
        width: 28
        x: at.x - 14
        y: at.y - 14

        PlainLabel {
            id: icon

            anchors.centerIn: parent
            color: Theme.bright
            font.family: "Material Icons"
            font.pixelSize: 18
        }
        Tip { id: tip }
    }

    color: Theme.card

    onColoursChanged: lines.requestPaint()
    onDeedsChanged: lines.requestPaint()
    onShownTrapsChanged: lines.requestPaint()
    onStepChanged: lines.requestPaint()

    Flickable {
        anchors.fill: parent
        anchors.bottomMargin: footer.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: trapList.y + trapList.height + 4
        contentWidth: lines.width

        ScrollBar.horizontal: ScrollBar { policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff }
        ScrollBar.vertical: ScrollBar { policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff }

        Canvas {
            id: lines

            height: graph.trapsTop + 24 * Math.min(graph.shownTraps, 30)
            width: graph.goal.x + 26
            onPaint: graph.draw(getContext("2d"))
        }
        Terminus { at: graph.start; color: "#56697f"; glyph: "play_arrow"; text: qsTr("The start") }
        Terminus { at: graph.goal; color: "#23804a"; glyph: "flag"; text: qsTr("The win") }
        Repeater {
            model: graph.deeds

            AbstractButton {
                id: station

                required property int index
                required property var modelData
                readonly property point at: graph.placeOf(modelData)
                readonly property color colour: graph.colourOf(modelData)
                readonly property bool isDone: graph.editor.trails.position >= modelData.move

                Accessible.name: text
                height: 26
                hoverEnabled: true
                objectName: "deed " + (index + 1)
                scale: hovered || visualFocus ? 1.15 : 1
                text: modelData.text
                width: 26
                x: at.x - 13
                y: at.y - 13

                background: Rectangle {
                    border.color: station.colour
                    border.width: 3
                    color: station.isDone ? station.colour : Theme.card
                    radius: 13
                }
                contentItem: PlainLabel {
                    color: station.isDone ? Theme.bright : Theme.ink
                    font.bold: true
                    font.pixelSize: 11
                    horizontalAlignment: Text.AlignHCenter
                    text: station.index + 1
                    verticalAlignment: Text.AlignVCenter
                }

                onClicked: graph.pane.showDeed(modelData.move)
                onHoveredChanged: graph.pointedAt = hovered ? text : ""

                PlainLabel {
                    elide: Text.ElideRight
                    font.pixelSize: 10
                    horizontalAlignment: Text.AlignHCenter
                    maximumLineCount: 3
                    style: Text.Outline
                    styleColor: Theme.card
                    text: station.text
                    visible: graph.hasCaptions
                    width: graph.step - 4
                    x: 13 - width / 2
                    y: 27
                }
            }
        }
        Column {
            id: trapList

            x: graph.start.x + 22
            y: graph.trapsTop - 12

            Repeater {
                model: graph.traps.slice(0, graph.shownTraps)

                FlatButton {
                    required property int index
                    required property string modelData

                    glyph: "cancel"
                    glyphColour: Theme.bad
                    glyphSize: 18
                    horizontalPadding: 2
                    labelled: true
                    objectName: "trap " + (index + 1)
                    text: qsTr("Trap: %1").arg(modelData)
                    tip: qsTr("As the first deed, this loses for good.")
                    verticalPadding: 2
                    onClicked: graph.pane.showTrap(index)
                }
            }
            FlatButton {
                labelled: true
                text: graph.showsAllTraps ? qsTr("Show fewer") : qsTr("Show all %1 traps").arg(graph.traps.length)
                verticalPadding: 2
                visible: graph.traps.length > 4
                onClicked: graph.showsAllTraps = !graph.showsAllTraps
            }
        }
    }
    PlainLabel {
        id: footer

        anchors.bottom: parent.bottom
        color: graph.pointedAt === "" ? Theme.faintInk : Theme.ink
        elide: Text.ElideRight
        font.pixelSize: 11
        objectName: "shapeRemark"
        padding: 5
        text: graph.pointedAt || graph.pane.remark
            || qsTr("A deed must wait for those that lead to it. Click one to see it.")
        width: parent.width
        wrapMode: Text.NoWrap
    }
}
