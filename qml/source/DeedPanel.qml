pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tileproof

// The objects whose changes count as deeds. A click changes that.
Card {
    id: card

    required property Editor editor
    readonly property DeedChoices choices: editor.deedChoices
    property bool showsAll: false
    readonly property int fewest: 8

    component Remedy: FlatButton { glyph: "check"; glyphSize: 16; labelled: true; verticalPadding: 2 }

    padding: 8
    visible: editor.document.hasSource

    ColumnLayout {
        anchors.fill: parent
        spacing: 3

        Heading { text: qsTr("What counts as a deed") }

        PlainLabel {
            Layout.fillWidth: true
            color: card.choices.advice === "" ? Theme.faintInk : Theme.warning
            font.pixelSize: 12
            objectName: "deedAdvice"
            text: card.choices.advice || (card.choices.objects.count === 0
                ? qsTr("No rule changes any object but the player.")
                : qsTr("Two wins are different ways if they change the marked objects differently."))
        }

        Remedy {
            objectName: "ignoreAdvised"
            text: card.choices.ignorable.includes(",") ? qsTr("Ignore those")
                                                       : qsTr("Ignore %1").arg(card.choices.ignorable)
            visible: card.choices.ignorable !== ""

            onClicked: card.choices.ignoreAdvised()
        }

        Remedy {
            objectName: "adviseGrain"
            text: card.choices.grain === "steps" ? qsTr("Count every step") : qsTr("Count only which pieces move")
            visible: card.choices.grain !== ""

            onClicked: card.editor.document.setText("unique-by", card.choices.grain)
        }

        Flow {
            Layout.fillWidth: true
            spacing: 2

            Repeater {
                model: card.choices.objects

                FlatButton {
                    required property bool counts
                    required property string iconId
                    required property int index
                    required property string label
                    required property int object

                    chosen: counts
                    horizontalPadding: 4
                    keys: counts ? qsTr("it counts; click to ignore it") : qsTr("click to count it")
                    labelled: true
                    objectName: "counts " + label
                    picture: visible ? "image://icons/" + iconId : ""
                    pictureSize: 20
                    text: label
                    verticalPadding: 2
                    visible: card.showsAll || index < card.fewest

                    onClicked: card.choices.setCounted(object, !counts)
                }
            }

            FlatButton {
                labelled: true
                text: card.showsAll ? qsTr("Fewer") : qsTr("All %1…").arg(card.choices.objects.count)
                verticalPadding: 2
                visible: card.choices.objects.count > card.fewest

                onClicked: card.showsAll = !card.showsAll
            }
        }

        Remedy {
            glyph: "done_all"
            objectName: "useEverywhere"
            text: qsTr("Use this for every level")
            visible: card.choices.own

            onClicked: card.choices.useEverywhere()
        }
    }
}
