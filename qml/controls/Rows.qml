import QtQuick
import QtQuick.Layouts

// A delegate for each item of a model, one below another and as wide as there is room for.
// Use it in place of a Repeater in a layout: in Qt 6.4, a layout crashes if it is resized just after it has
// lost an item.
Column {
    id: rows

    property alias model: repeater.model
    property alias delegate: repeater.delegate

    Layout.fillWidth: true
    // A layout with no height never gives out its width.
    Layout.minimumHeight: 1
    Layout.preferredWidth: 0
    visible: repeater.count > 0

    Repeater { id: repeater; onItemAdded: (index, item) => item.width = Qt.binding(() => rows.width) }
}
