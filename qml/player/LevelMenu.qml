import QtQuick
import Tileproof

// The levels of a section. The stage shows the one pointed at.
GameMenu {
    id: menu

    required property Player player
    required property var section
    readonly property var pointed: levelAt(current)

    signal levelChosen(index: int)

    function levelAt(index: int): var {
        return section.count > 0 ? player.campaign.levels.get(section.first + index)
            : { "title": "", "fault": "", "open": false };
    }
    function rowAt(index: int): var {
        const level = levelAt(index);
        return {
            "text": (index + 1) + ". " + level.title,
            "detail": level.defeaters ? qsTr("Defeated by %1").arg(level.defeaters)
                : level.won ? qsTr("Defeated") : "",
            "glyph": level.fault ? "error_outline" : level.won ? "flag" : level.open ? "play_arrow" : "lock",
            "dim": !level.open
        };
    }
    // Starts at the level that is next to be won.
    function pointAtNext(): void {
        let index = 0;
        while (index < count && (levelAt(index).won || !levelAt(index).open))
            ++index;
        current = index < count ? index : 0;
    }
    function preview(): void {
        if (visible)
            player.show(section.first + current);
    }

    count: section.count
    note: pointed.fault || (pointed.open ? "" : qsTr("Win the level before it to open this one."))
    noteWarns: pointed.fault !== ""
    title: section.name

    onChosen: index => levelAt(index).open ? levelChosen(section.first + index)
        : player.effects.play(Effects.Buzzer)
    onCurrentChanged: preview()
    onVisibleChanged: preview()
}
