import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Tileproof

// Shown while a large file is read or written.
Prompt {
    id: prompt

    required property Busy busy

    acceptText: qsTr("Stop")
    cancellable: false
    closePolicy: Popup.NoAutoClose
    staysOpen: true
    title: busy.label
    visible: busy.label !== ""
    z: 10

    onApplied: busy.stop()

    ProgressBar { Layout.fillWidth: true; indeterminate: prompt.visible }
    PlainLabel { color: Theme.faintInk; objectName: "busyProgress"; text: prompt.busy.progress }
}
