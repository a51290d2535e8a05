pragma ComponentBehavior: Bound
import QtQuick
import Tileproof

// The open levels.
ListView {
    id: strip

    required property FileFlow files
    required property Tabs tabs
    readonly property int shown: tabs.currentIndex

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    implicitHeight: 32
    leftMargin: 4
    model: tabs.list
    orientation: ListView.Horizontal

    delegate: Row {
        id: entry

        required property int index
        required property string name
        required property bool modified
        // The end of a name says which level of its file it is.
        readonly property string shortName: name.length > 40 ? name.slice(0, 22) + "…" + name.slice(-17) : name

        topPadding: 3

        FlatButton {
            chosen: strip.shown === entry.index
            labelled: true
            objectName: "tab " + entry.name
            text: entry.shortName + (entry.modified ? "*" : "")
            verticalPadding: 3
            onClicked: strip.files.showTab(entry.index)
        }
        FlatButton {
            glyph: "close"
            glyphSize: 15
            objectName: "close " + entry.name
            padding: 5
            text: qsTr("Close %1").arg(entry.name)
            onClicked: {
                strip.files.showTab(entry.index);
                strip.files.closeTab();
            }
        }
    }

    onContentWidthChanged: positionViewAtIndex(shown, ListView.Contain)
    onShownChanged: positionViewAtIndex(shown, ListView.Contain)
}
