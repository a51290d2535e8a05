pragma Singleton
import QtQuick

QtObject {
    readonly property color panel: "#f7f2e9"
    readonly property color card: "#ffffff"
    readonly property color line: "#dcd1bf"
    readonly property color hover: "#ebe2d2"
    readonly property color chosen: "#ffe0ad"
    readonly property color accent: "#c2571a"
    readonly property color ink: "#352b21"
    readonly property color faintInk: "#75685a"
    readonly property color backdrop: "#cfe3ea"
    readonly property color good: "#23804a"
    readonly property color warning: "#a86200"
    readonly property color bad: "#c03329"
    readonly property color own: "#2462b8"
    readonly property color undecided: "#56697f"
    readonly property int radius: 6
}
