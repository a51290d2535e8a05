import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

// A modal question. Return accepts it and Escape rejects it.
Dialog {
    id: prompt

    default property alias body: column.data
    property string acceptText: qsTr("OK")
    property string cancelText: qsTr("Cancel")
    property bool cancellable: true
    // The text of a third button, which discards.
    property string discardText
    // If set, accepting only emits `applied`, and its handler closes the prompt once the answer will do.
    property bool staysOpen: false
    // False while a field needs that key.
    property bool takesReturn: true

    anchors.centerIn: Overlay.overlay
    focus: true
    header: null
    modal: true
    padding: 18
    width: 420

    background: Rectangle {
        border.color: Theme.line
        color: Theme.panel
        radius: 10
    }

    ColumnLayout {
        anchors.fill: parent
        focus: true
        spacing: 14

        Keys.onEnterPressed: acceptButton.clicked()
        Keys.onReturnPressed: acceptButton.clicked()

        // A drop-down list would keep the key to itself.
        Shortcut {
            enabled: prompt.opened && prompt.activeFocus && prompt.takesReturn
            sequences: ["Return", "Enter"]
            onActivated: acceptButton.clicked()
        }
        PlainLabel {
            Layout.fillWidth: true
            font.bold: true
            font.pixelSize: 16
            text: prompt.title
        }
        ColumnLayout { id: column; spacing: 8 }
        RowLayout {
            FlatButton {
                labelled: true
                objectName: "discard"
                text: prompt.discardText
                visible: text !== ""
                onClicked: {
                    prompt.close();
                    prompt.discarded();
                }
            }
            Item { Layout.fillWidth: true }
            FlatButton {
                labelled: true
                objectName: "cancel"
                text: prompt.cancelText
                visible: prompt.cancellable
                onClicked: prompt.reject()
            }
            FlatButton {
                id: acceptButton

                labelled: true
                objectName: "accept"
                primary: true
                text: prompt.acceptText
                onClicked: {
                    // A number that is being typed counts once its field loses the focus.
                    forceActiveFocus();
                    if (prompt.staysOpen)
                        prompt.applied();
                    else
                        prompt.accept();
                }
            }
        }
    }
}
