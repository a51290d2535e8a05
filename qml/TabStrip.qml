pragma ComponentBehavior: Bound
import QtQuick
import Tileproof

// The open levels.
ListView {
    id: strip

    required property FileFlow files
    required property Storage storage
    readonly property var tabs: storage.tabs

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    implicitHeight: 32
    leftMargin: 4
    model: tabs.length
    orientation: ListView.Horizontal

    delegate: Row {
        id: entry

        required property int index
        readonly property var tab: strip.tabs[index] ?? { "name": "", "modified": false }

        topPadding: 3

        FlatButton {
            chosen: strip.storage.currentTab === entry.index
            labelled: true
            objectName: "tab " + entry.tab.name
            text: entry.tab.name.slice(0, 40) + (entry.tab.modified ? "*" : "")
            verticalPadding: 3
            onClicked: strip.files.showTab(entry.index)
        }
        FlatButton {
            glyph: "close"
            glyphSize: 15
            objectName: "close " + entry.tab.name
            padding: 5
            text: qsTr("Close %1").arg(entry.tab.name)
            onClicked: {
                strip.files.showTab(entry.index);
                strip.files.closeTab();
            }
        }
    }

    onContentWidthChanged: positionViewAtIndex(storage.currentTab, ListView.Contain)
    onTabsChanged: positionViewAtIndex(storage.currentTab, ListView.Contain)
}
