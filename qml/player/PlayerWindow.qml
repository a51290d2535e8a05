pragma ComponentBehavior: Bound
import QtQuick
import Tileproof

// The finished game: a menu on the left, and the stage beside it or alone.
ThemedWindow {
    id: window

    readonly property Player player: host as Player
    readonly property Campaign campaign: player.campaign
    readonly property Playtest playtest: player.playtest
    // The menus are built from a copy, which is taken again after each win.
    property var sections: readSections()
    property int section: 0
    // The page on show, which has the keys. The map is the page while a level is played.
    property Item page: sections.length > 0 ? intro : mainMenu
    readonly property Item home: playtest.active ? pauseMenu : mainMenu
    property bool wasRunning: false

    function readSections(): var {
        return Array.from({ "length": campaign.sections.count }, (_, row) => campaign.sections.get(row));
    }
    function play(index: int): void {
        player.show(index);
        page = map;
        playtest.start();
    }
    function pause(): void {
        wasRunning = player.turnClock.running;
        player.turnClock.running = false;
        pauseMenu.current = 0;
        page = pauseMenu;
    }
    function resume(): void {
        page = map;
        player.turnClock.running = wasRunning;
    }
    function listFrom(index: int): void {
        playtest.stop();
        section = sections.findIndex(part => index < part.first + part.count);
        levelMenu.current = index - sections[section].first;
        page = levelMenu;
    }

    // Each of its rows has a function `run`.
    component Choices: GameMenu {
        anchors.fill: parent
        visible: window.page === this

        onChosen: index => rows[index].run()
    }
    readonly property var optionRows: [
        { "text": qsTr("Controls"), "glyph": "keyboard", "run": () => window.page = controlsMenu },
        { "text": qsTr("Settings"), "glyph": "tune", "run": () => window.page = settingsMenu }
    ]

    height: Math.min(720, Screen.desktopAvailableHeight)
    title: campaign.title
    visibility: options.fullScreen ? Window.FullScreen : Window.Windowed
    visible: true
    width: Math.min(1280, Screen.desktopAvailableWidth)

    Component.onCompleted: {
        page.forceActiveFocus();
        player.music.playFor(-1);
    }
    onPageChanged: {
        page.forceActiveFocus();
        player.music.playFor(page === map || playtest.active ? section : -1);
    }

    Binding { property: "attended"; target: window.player; value: window.page === map }
    Connections {
        function onChanged(): void {
            if (window.playtest.won)
                window.page = victory;
        }

        target: window.playtest
    }
    Connections {
        function onChanged(): void {
            window.sections = window.readSections();
        }

        target: window.campaign
    }
    PlayerCommands {
        id: actions

        player: window.player
        onEscaped: window.pause()
        onQuitting: window.listFrom(window.player.current)
    }
    Rectangle { anchors.fill: parent; color: Theme.backdrop }
    MapView {
        id: map

        anchors.fill: parent
        anchors.leftMargin: side.visible ? side.width : 0
        anchors.topMargin: window.page === intro ? parent.height / 8 : 0
        commands: actions
        enabled: window.page === map
        visible: window.player.current >= 0 && (window.page !== levelMenu || levelMenu.pointed.open)

        // Tab must not take the keys away from the game.
        Keys.onBacktabPressed: event => actions.pressOnMap(window.preferences.nameOfKey(event.key, event.modifiers))
        Keys.onTabPressed: event => actions.pressOnMap(window.preferences.nameOfKey(event.key, event.modifiers))

        LevelOverlay {
            anchors.fill: parent
            commands: actions
            inset: map.inset
            player: window.player
            visible: window.page === map
            onPausing: window.pause()
        }
    }
    PlainLabel {
        anchors.centerIn: map
        color: Theme.faintInk
        font.family: "Material Icons"
        font.pixelSize: 120
        opacity: 0.4
        text: "lock"
        visible: !map.visible
    }
    Rectangle {
        id: side

        color: Theme.panel
        height: parent.height
        visible: window.page.parent === side
        width: 440

        Choices {
            id: mainMenu

            hasBack: false
            note: window.campaign.notice
            noteWarns: true
            rows: window.sections.map((part, index) => ({
                "text": part.name,
                "glyph": part.won === part.count ? "flag" : "play_arrow",
                "value": part.won + " / " + part.count,
                "run": () => {
                    window.section = index;
                    levelMenu.pointAtNext();
                    window.page = levelMenu;
                }
            })).concat(window.optionRows, [
                { "text": qsTr("About"), "glyph": "info_outline", "run": () => window.page = about },
                { "text": qsTr("Quit"), "glyph": "power_settings_new", "run": () => window.page = farewell }
            ])
            title: window.campaign.title

            onBack: current = count - 1
        }
        Choices {
            id: pauseMenu

            rows: Array.of(
                { "text": qsTr("Resume"), "glyph": "play_arrow", "run": () => window.resume() },
                { "text": qsTr("Restart"), "glyph": "replay", "run": () => window.play(window.player.current) }
            ).concat(window.optionRows, [{
                "text": qsTr("Quit the level"),
                "glyph": "exit_to_app",
                "run": () => window.listFrom(window.player.current)
            }])
            title: qsTr("Paused")

            Keys.onPressed: event => {
                const keys = window.preferences.nameOfKey(event.key, event.modifiers);
                const row = keys === "" ? -1 : Array.of("putAway", "restart", "", "", "quit")
                    .findIndex(name => name !== "" && actions.keysOf(name) === keys);
                event.accepted = row >= 0;
                if (row >= 0)
                    chosen(row);
            }
            onBack: window.resume()
        }
        LevelMenu {
            id: levelMenu

            anchors.fill: parent
            player: window.player
            section: window.sections[window.section] ?? { "name": "", "first": 0, "count": 0 }
            visible: window.page === levelMenu
            onBack: window.page = mainMenu
            onLevelChosen: index => window.play(index)
        }
        ControlsMenu {
            id: controlsMenu

            anchors.fill: parent
            commands: actions
            visible: window.page === controlsMenu
            onBack: window.page = window.home
        }
        SettingsMenu {
            id: settingsMenu

            anchors.fill: parent
            player: window.player
            visible: window.page === settingsMenu
            onBack: window.page = window.home
        }
        VictoryPage {
            id: victory

            anchors.fill: parent
            player: window.player
            visible: window.page === victory

            onDone: {
                const next = window.campaign.after(window.player.current);
                window.listFrom(next < 0 ? window.player.current : next);
            }
        }
    }
    IntroPage {
        id: intro

        anchors.fill: parent
        campaign: window.campaign
        visible: window.page === intro
        onDone: window.page = mainMenu
    }
    AboutPage {
        id: about

        anchors.fill: parent
        parting: qsTr("Press any key to go back")
        text: window.campaign.about
        visible: window.page === about
        onDone: window.page = mainMenu
    }
    AboutPage {
        id: farewell

        anchors.fill: parent
        parting: qsTr("Press any key to leave")
        text: window.campaign.about
        visible: window.page === farewell
        onDone: window.close()
    }
}
