pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// Counters over time, each with its latest value.
ColumnLayout {
    id: view

    required property PlayChart chart
    readonly property var series: chart.series

    spacing: 2
    visible: series.length > 0

    onSeriesChanged: plot.requestPaint()

    Canvas {
        id: plot

        Accessible.name: qsTr("A chart of the game so far")
        Accessible.role: Accessible.Chart
        Layout.fillWidth: true
        Layout.preferredHeight: 64

        onPaint: {
            const pen = getContext("2d");
            const most = view.series.reduce((top, line) => line.values.reduce((a, b) => Math.max(a, b), top), 1);
            pen.reset();
            pen.fillStyle = Theme.panel;
            pen.fillRect(0, 0, width, height);
            pen.lineWidth = 2;
            view.series.forEach((line, number) => {
                const step = (width - 4) / Math.max(10, line.values.length - 1);
                pen.beginPath();
                pen.moveTo(0, height - 2 - (height - 4) * line.values[0] / most);
                line.values.forEach((value, turn) => pen.lineTo(2 + turn * step, height - 2 - (height - 4) * value / most));
                pen.strokeStyle = line.colour;
                pen.setLineDash(number === 0 ? [] : [2, 1]);
                pen.stroke();
            });
        }
    }
    Rows {
        model: view.series.length

        delegate: Row {
            id: key

            required property int index
            readonly property var line: view.series[index] ?? { "name": "", "colour": "black", "values": [0] }

            spacing: 5

            PlainLabel { color: key.line.colour; font.bold: true; text: key.index === 0 ? "━" : "┅" }
            PlainLabel { objectName: "charted " + key.line.name; text: "%1: %2".arg(key.line.name).arg(key.line.values[key.line.values.length - 1]) }
        }
    }
}
