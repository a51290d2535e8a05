import QtQuick
import QtQuick.Controls

// Shows a Material icon, a picture, its text, or an icon with its text.
AbstractButton {
    id: button

    property string glyph: action ? action.icon.name : ""
    property url picture
    property int pictureSize: 38
    property bool labelled: false
    property bool chosen: false
    property bool primary: false
    property string keys: action instanceof Command ? (action as Command).keys : ""
    // A second line for its tooltip.
    property string tip
    property int glyphSize: 20
    property color glyphColour: ink
    readonly property color ink: primary ? Theme.bright : Theme.ink

    Accessible.name: text
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    horizontalPadding: labelled ? 10 : padding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    opacity: enabled ? 1 : 0.35
    padding: glyph === "" && !labelled ? 3 : 6

    background: Rectangle {
        border.color: Theme.accent
        border.width: button.chosen || button.visualFocus ? 1 : 0
        color: {
            if (button.primary)
                return button.hovered ? Qt.darker(Theme.accent, 1.12) : Theme.accent;
            if (button.chosen || button.down)
                return Theme.chosen;
            return button.hovered ? Theme.hover : "transparent";
        }
        radius: Theme.radius
    }
    contentItem: Row {
        spacing: 6

        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            color: button.glyphColour
            font.family: "Material Icons"
            font.pixelSize: button.glyphSize
            text: button.glyph
            visible: text !== ""
        }
        Image {
            height: button.pictureSize
            source: button.picture
            sourceSize.width: button.pictureSize * 2
            visible: status !== Image.Null
            width: button.pictureSize
        }
        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            color: button.ink
            font.bold: button.primary
            height: 20
            text: button.text
            verticalAlignment: Text.AlignVCenter
            visible: button.labelled
        }
    }

    Tip {
        text: (button.keys === "" ? button.text : `${button.text} (${button.keys})`)
            + (button.tip === "" ? "" : "\n" + button.tip)
    }
}
