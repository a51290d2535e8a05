import QtQuick
import QtQuick.Controls

CheckBox {
    id: box

    property string tip: text

    Accessible.name: text
    padding: 2

    Tip { text: box.tip }
}
