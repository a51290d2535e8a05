pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts

// Pages, of which one shows, under a row of their names.
Item {
    id: dock

    default property alias content: stack.data
    // A name and a label for each.
    required property var pages
    required property string current
    property bool hasTabs: true

    signal chosen(page: string)

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        Row {
            Layout.leftMargin: 8
            Layout.topMargin: 5
            visible: dock.hasTabs

            Repeater {
                model: dock.pages.length

                FlatButton {
                    required property int index
                    // A page goes a moment before its button does.
                    readonly property var page: dock.pages[index] ?? ["", ""]

                    chosen: dock.current === page[0]
                    labelled: true
                    objectName: "page " + page[0]
                    text: page[1]
                    verticalPadding: 3
                    onClicked: dock.chosen(page[0])
                }
            }
        }
        StackLayout { id: stack; currentIndex: Math.max(0, dock.pages.findIndex(page => page[0] === dock.current)) }
    }
}
