pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tileproof

// The pixels and colours of the object whose brush is in hand.
SidePanel {
    id: panel

    required property Editor editor
    readonly property SpriteEditor sprites: editor.sprites
    // The colour that is painted with, or -1 for clear.
    property int picked: 0
    readonly property int held: Math.min(picked, sprites.colours.count - 1)

    component Swatch: FlatButton {
        id: swatch

        required property color colour
        required property int index
        required property string name

        implicitHeight: 26
        implicitWidth: 26
        text: name

        Rectangle { anchors.fill: parent; anchors.margins: 4; border.color: Theme.faintInk; color: swatch.colour }
    }

    Connections {
        function onChanged(): void {
            colourField.refresh();
        }

        target: panel.sprites
    }

    PathPrompt {
        id: picturePrompt

        acceptText: qsTr("Take")
        extensions: ["png"]
        takesFolders: false
        title: qsTr("Take the sprite from a picture")

        onChosen: path => panel.sprites.takeFrom(path)
    }

    RowLayout {
        spacing: 14

        Item {
            Layout.alignment: Qt.AlignTop
            implicitHeight: 160
            implicitWidth: 160

            Grid {
                columns: 5

                Repeater {
                    model: panel.visible ? panel.sprites.pixels : null

                    Rectangle {
                        id: pixel

                        required property color colour
                        required property int index
                        required property string name

                        Accessible.name: qsTr("Pixel %1,%2").arg(index % 5).arg(Math.floor(index / 5))
                        activeFocusOnTab: true
                        border.color: activeFocus ? Theme.accent : Theme.line
                        border.width: activeFocus ? 2 : 1
                        color: colour
                        height: 32
                        objectName: "pixel " + index
                        width: 32

                        Keys.onSpacePressed: {
                            panel.sprites.beginStroke();
                            panel.sprites.paint(index, panel.held);
                        }

                        PlainLabel { anchors.centerIn: parent; opacity: 0.4; text: pixel.colour.a === 0 ? "·" : "" }
                    }
                }
            }

            MouseArea {
                function paintAt(x: real, y: real): void {
                    if (contains(Qt.point(x, y)))
                        panel.sprites.paint(5 * Math.floor(y / 32) + Math.floor(x / 32),
                                            pressedButtons & Qt.RightButton ? -1 : panel.held);
                }

                acceptedButtons: Qt.LeftButton | Qt.RightButton
                anchors.fill: parent
                preventStealing: true

                onPositionChanged: mouse => paintAt(mouse.x, mouse.y)
                onPressed: mouse => {
                    panel.sprites.beginStroke();
                    paintAt(mouse.x, mouse.y);
                }
            }
        }

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            spacing: 4

            PlainLabel { font.bold: true; objectName: "spriteName"; text: panel.sprites.name }

            Flow {
                Layout.fillWidth: true

                Repeater {
                    model: panel.visible ? panel.sprites.colours : null

                    Swatch {
                        chosen: panel.held === index
                        objectName: "colour " + index

                        onClicked: panel.picked = index
                    }
                }

                FlatButton {
                    chosen: panel.held < 0
                    glyph: "block"
                    padding: 3
                    text: qsTr("Clear pixels; so does the right button")

                    onClicked: panel.picked = -1
                }

                FlatButton {
                    enabled: panel.sprites.colours.count < 10
                    glyph: "add"
                    objectName: "addColour"
                    padding: 3
                    text: qsTr("Add a colour")

                    onClicked: {
                        panel.picked = panel.sprites.colours.count;
                        panel.sprites.setColour(panel.picked, "white");
                    }
                }
            }

            RowLayout {
                LineField {
                    id: colourField

                    readonly property int held: panel.held

                    function refresh(): void {
                        text = Object(panel.sprites.colours.get(panel.held)).name ?? "";
                    }

                    Layout.maximumWidth: 130
                    enabled: held >= 0
                    label: qsTr("The colour, by name or as #rrggbb")
                    objectName: "colourName"

                    onAccepted: panel.sprites.setColour(held, text)
                    onHeldChanged: refresh()
                }

                FlatButton {
                    glyph: "image"
                    labelled: true
                    objectName: "fromPicture"
                    text: qsTr("From a PNG…")

                    onClicked: picturePrompt.openAt(panel.editor.tabs.folder)
                }
            }

            Flow {
                Layout.fillWidth: true
                enabled: panel.held >= 0

                Repeater {
                    model: panel.visible ? panel.sprites.namedColours : null

                    Swatch {
                        objectName: "named " + name

                        onClicked: panel.sprites.setColour(panel.held, name)
                    }
                }
            }

            PlainLabel {
                Layout.fillWidth: true
                color: Theme.faintInk
                font.pixelSize: 11
                text: qsTr("Choose another object in the palette. A colour above replaces the one in hand.")
            }
        }
    }
}
