pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tileproof

// The level's keys and starting tools.
ColumnLayout {
    id: panel

    required property Editor editor
    readonly property Document document: editor.document
    readonly property bool hasTools: document.toolKinds.count > 0

    signal done

    component Field: PropertyField {
        document: panel.document
        onDone: panel.done()
    }

    spacing: 4

    Field { key: "title"; label: qsTr("Title") }
    Field { key: "author"; label: qsTr("Author") }
    Field { key: "hint"; label: qsTr("Hint") }
    Field { key: "solution"; label: qsTr("Intended"); placeholder: qsTr("Win a playtest to record it") }
    Field { key: "decoys"; label: qsTr("Decoys"); placeholder: "block@3,4 match"; visible: panel.hasTools }
    Rows {
        model: panel.document.settings
        spacing: 4

        delegate: SettingField { document: panel.document; onDone: panel.done() }
    }
    Heading { Layout.topMargin: 8; text: qsTr("Starting tools"); visible: panel.hasTools }
    Flow {
        Layout.fillWidth: true

        Repeater {
            model: panel.document.toolKinds

            ToolSlot {
                id: slot

                required property int index
                required property string iconId
                required property string label
                required property string name

                keys: qsTr("click for one more; right-click or Delete for one fewer")
                objectName: "start " + name
                picture: `image://icons/${iconId}/${panel.editor.stage.camera.quarter}`
                pictureSize: 32
                text: label

                Keys.onDeletePressed: panel.document.addTools(index, -1)
                onClicked: panel.document.addTools(index, 1)

                MouseArea {
                    acceptedButtons: Qt.RightButton
                    anchors.fill: parent
                    onClicked: panel.document.addTools(slot.index, -1)
                }
            }
        }
    }
}
