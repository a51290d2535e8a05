pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

Prompt {
    id: prompt

    required property Document document
    // Which of nine places stays put, in reading order.
    property int anchor: 0

    acceptText: qsTr("Resize")
    discardText: qsTr("Crop to what is drawn")
    title: qsTr("Resize the map")

    onAboutToShow: {
        size.columns = document.size.width;
        size.rows = document.size.height;
    }
    onAccepted: document.resize(size.columns, size.rows, Qt.point(anchor % 3, Math.floor(anchor / 3)))
    onDiscarded: document.crop()

    SizeFields { id: size; most: prompt.document.maxSide }
    RowLayout {
        spacing: 14

        Grid {
            columns: 3

            Repeater {
                model: [qsTr("North-west"), qsTr("North"), qsTr("North-east"), qsTr("West"), qsTr("Middle"),
                    qsTr("East"), qsTr("South-west"), qsTr("South"), qsTr("South-east")]

                FlatButton {
                    required property int index
                    required property string modelData

                    chosen: prompt.anchor === index
                    glyph: chosen ? "stop" : "crop_square"
                    objectName: "anchor " + index
                    padding: 3
                    text: modelData
                    onClicked: prompt.anchor = index
                }
            }
        }
        PlainLabel {
            Layout.fillWidth: true
            color: Theme.faintInk
            text: qsTr("Choose the part of the map that stays put. It grows or shrinks at the other edges.")
        }
    }
}
