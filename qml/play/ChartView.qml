pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// Counters over time, each with its latest value.
ColumnLayout {
    id: view

    required property PlayChart chart
    readonly property RowModel series: chart.series

    spacing: 2
    visible: series.count > 0

    Connections {
        function onChanged(): void {
            plot.requestPaint();
        }

        target: view.chart
    }
    Canvas {
        id: plot

        Accessible.name: qsTr("A chart of the game so far")
        Accessible.role: Accessible.Chart
        Layout.fillWidth: true
        Layout.preferredHeight: 64

        onPaint: {
            const pen = getContext("2d");
            const lines = view.series.all();
            const most = lines.reduce((top, line) => line.values.reduce((a, b) => Math.max(a, b), top), 1);
            const yOf = value => height - 2 - (height - 4) * value / most;
            pen.reset();
            pen.fillStyle = Theme.panel;
            pen.fillRect(0, 0, width, height);
            pen.lineWidth = 2;
            lines.forEach((line, number) => {
                const step = (width - 4) / Math.max(10, line.values.length - 1);
                pen.beginPath();
                pen.moveTo(0, yOf(line.values[0]));
                line.values.forEach((value, turn) => pen.lineTo(2 + turn * step, yOf(value)));
                pen.strokeStyle = line.colour;
                pen.setLineDash(number === 0 ? [] : [2, 1]);
                pen.stroke();
            });
        }
    }
    Rows {
        model: view.series

        delegate: Row {
            id: key

            required property int index
            required property color colour
            required property int latest
            required property string name

            spacing: 5

            PlainLabel { color: key.colour; font.bold: true; text: key.index === 0 ? "━" : "┅" }
            PlainLabel { objectName: "charted " + key.name; text: `${key.name}: ${key.latest}` }
        }
    }
}
