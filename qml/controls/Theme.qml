pragma Singleton
import QtQuick

QtObject {
    property bool dark: false

    readonly property color panel: dark ? "#2b2723" : "#f7f2e9"
    readonly property color card: dark ? "#38332d" : "#ffffff"
    readonly property color line: dark ? "#524a40" : "#dcd1bf"
    readonly property color hover: dark ? "#443d35" : "#ebe2d2"
    readonly property color chosen: dark ? "#63421f" : "#ffe0ad"
    readonly property color ink: dark ? "#f1e9dc" : "#352b21"
    readonly property color faintInk: dark ? "#b8ab9a" : "#75685a"
    readonly property color backdrop: dark ? "#26323a" : "#cfe3ea"
    readonly property color good: dark ? "#6fd398" : "#23804a"
    readonly property color warning: dark ? "#f0b25a" : "#a86200"
    readonly property color bad: dark ? "#ff8b80" : "#c03329"
    // Fills, which carry `bright` text in either theme.
    readonly property color accent: "#c2571a"
    readonly property color bright: "#ffffff"
    readonly property int radius: 6

    function fillOf(verdict: string): color {
        const fills = { "unique": "#23804a", "multiple": "#a86200", "unsolvable": "#c03329" };
        return verdict === "internal error" ? "#7a3fa0" : fills[verdict] ?? "#56697f";
    }
}
