import QtQuick
import Tileproof

// A level of the pack, below its section's name or its messages. It can be dragged to another place.
Column {
    id: entry

    required property Editor editor
    required property int index
    required property string picture
    required property string title
    required property string section
    required property string verdict
    required property real difficulty
    required property var messages
    readonly property var badges: ({
        "tight": ["#23804a", qsTr("It has one way, which needs all that it offers.")],
        "unique": ["#1f7591", qsTr("It has one way, but something in it may not be needed.")],
        "just a walk": ["#a86200", qsTr("Walking alone wins it.")],
        "short cut": ["#a86200", qsTr("Part of its intended solution is enough.")],
        "intended fails": ["#c03329", qsTr("It can be won, but not by its intended solution.")]
    })

    signal chosen
    signal renaming
    signal sectionChosen
    signal messagesChosen
    // In the list's content.
    signal dragged(y: real)
    signal dropped

    Heading {
        elide: Text.ElideRight
        leftPadding: 12
        objectName: "section " + entry.section
        text: entry.section
        topPadding: 6
        visible: text !== ""
        width: entry.width
        wrapMode: Text.NoWrap

        TapHandler { onTapped: entry.sectionChosen() }
        Tip { text: entry.editor.packEditor.isPack ? qsTr("Click to rename the section") : "" }
    }
    GameMessages {
        objectName: "messages " + (entry.index + 1)
        texts: entry.messages
        width: entry.width
        onChosen: entry.messagesChosen()
    }
    ListRow {
        chosen: entry.index + 1 === entry.editor.pack.levelNumber
        detail: entry.difficulty > 0 ? qsTr("Difficulty %1").arg(entry.difficulty.toFixed(1)) : " "
        mostLines: 1
        objectName: "level " + (entry.index + 1)
        opacity: mover.active ? 0.5 : 1
        picture: entry.picture
        pictureSize: 52
        text: entry.title
        width: entry.width

        onClicked: entry.chosen()
        onDoubleClicked: entry.renaming()

        Rectangle {
            color: entry.badges[entry.verdict]?.[0] ?? Theme.fillOf(entry.verdict)
            height: 15
            radius: 7
            visible: entry.verdict !== ""
            width: badge.implicitWidth + 10
            x: 4
            y: parent.height - height - 1
            z: 1

            PlainLabel {
                id: badge

                anchors.centerIn: parent
                color: Theme.bright
                font.bold: true
                font.pixelSize: 9
                objectName: "badge " + (entry.index + 1)
                text: entry.verdict
            }
            Tip { text: entry.badges[entry.verdict]?.[1] ?? "" }
        }
        DragHandler {
            id: mover

            acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
            dragThreshold: 6
            enabled: entry.editor.packEditor.editable
            grabPermissions: PointerHandler.CanTakeOverFromAnything
            target: null

            onActiveChanged: if (!active) entry.dropped()
            onCentroidChanged: if (active) entry.dragged(entry.y + parent.y + centroid.position.y)
        }
    }
}
