pragma ComponentBehavior: Bound
import QtQuick
import Tileproof

// The editor's own commands.
Commands {
    id: root

    required property Editor editor
    required property FileFlow files
    readonly property Selection selection: editor.selection
    readonly property Tabs tabs: editor.tabs
    readonly property OpenPack pack: editor.pack
    readonly property PackEditor packEditor: editor.packEditor
    readonly property Toolbox toolbox: editor.toolbox
    readonly property bool hasSource: editor.document.hasSource

    signal finding
    signal promptRequested(name: string)

    function toggleDrawer(page: string): void {
        preferences.set("drawer", options.drawer === page ? "" : page);
    }
    function showDrawer(page: string): void {
        preferences.set("drawer", page);
    }

    function showAids(): void {
        preferences.set("rightTab", "aids");
    }

    component Edit: Command { host: root.editor }
    component Play: Command { host: root.editor; mode: "play" }
    component Both: Command { host: root.editor; mode: "both" }
    component WithLevel: Command { host: root.editor; mode: "both"; possible: !root.tabs.atStart }
    component OnPack: Command {
        // Whether it acts on the pack's level that is open.
        property bool needsLevel: true

        signal run

        host: root.editor
        possible: root.packEditor.editable && (!needsLevel || root.pack.levelNumber > 0)
        onTriggered: {
            root.files.finishTyping();
            root.preferences.set("leftTab", "pack");
            run();
        }
    }
    component Tool: Command {
        required property int tool

        host: root.editor
        onTriggered: root.toolbox.tool = tool
    }
    component Cursor: Command {
        required property int way

        host: root.editor
        mapOnly: true
        onTriggered: root.editor.stage.moveCursor(way)
    }
    component Nudge: Command {
        required property int way

        host: root.editor
        mapOnly: true
        possible: root.selection.exists
        onTriggered: root.selection.nudge(way)
    }

    host: editor
    own: [
        Both {
            name: "new"; icon.name: "note_add"; text: qsTr("New"); usual: "Ctrl+N"
            onTriggered: root.files.create()
        },
        Both {
            name: "newPack"; icon.name: "create_new_folder"; text: qsTr("New pack"); usual: "Ctrl+Alt+N"
            onTriggered: { root.files.finishTyping(); root.files.pack.create(); }
        },
        Both {
            name: "help"; icon.name: "help"; text: qsTr("Help, and the rules of this game"); usual: "F1"
            onTriggered: root.promptRequested("help")
        },
        Both {
            name: "newGame"; icon.name: "extension"; text: qsTr("New game"); usual: "Ctrl+Shift+N"
            onTriggered: root.files.createGame()
        },
        Both {
            name: "open"; icon.name: "folder_open"; text: qsTr("Open"); usual: "Ctrl+O"
            onTriggered: root.files.open()
        },
        Both {
            name: "start"; icon.name: "home"; text: qsTr("Samples and recent files"); usual: "Ctrl+Shift+O"
            onTriggered: root.files.showStart()
        },
        WithLevel {
            name: "save"; icon.name: "save"; text: qsTr("Save"); usual: "Ctrl+S"
            onTriggered: root.files.save()
        },
        WithLevel {
            name: "saveAs"; text: qsTr("Save as"); usual: "Ctrl+Shift+S"
            onTriggered: root.files.saveAs()
        },
        WithLevel {
            name: "export"; icon.name: "file_download"; text: qsTr("Export"); usual: "Ctrl+E"
            onTriggered: root.files.exportLevel()
        },
        WithLevel {
            name: "emulate"; icon.name: "videogame_asset"; text: qsTr("Run in emulator"); usual: "F6"
            possible: !root.tabs.atStart && root.editor.exporter.hasProgram
            onTriggered: { root.files.finishTyping(); root.editor.emulator.run(); }
        },
        WithLevel {
            name: "closeTab"; text: qsTr("Close the tab"); usual: "Ctrl+W"
            onTriggered: root.files.closeTab()
        },
        WithLevel {
            name: "nextTab"; text: qsTr("Next tab"); usual: "Ctrl+Tab"
            onTriggered: root.files.showTab((root.tabs.currentIndex + 1) % root.tabs.list.count)
        },
        WithLevel {
            name: "previousLevel"; icon.name: "chevron_left"; text: qsTr("Previous level of the pack")
            usual: "Ctrl+PgUp"; possible: root.pack.levelNumber > 1
            onTriggered: { root.files.finishTyping(); root.pack.browse(-1); }
        },
        WithLevel {
            name: "nextLevel"; icon.name: "chevron_right"; text: qsTr("Next level of the pack")
            usual: "Ctrl+PgDown"; possible: root.pack.levelNumber < root.pack.levelCount
            onTriggered: { root.files.finishTyping(); root.pack.browse(1); }
        },
        Both {
            name: "commands"; icon.name: "search"; text: qsTr("Find a command"); usual: "Ctrl+Shift+P"
            onTriggered: root.promptRequested("commands")
        },
        Both {
            name: "preferences"; icon.name: "settings"; text: qsTr("Preferences and keys"); usual: "Ctrl+,"
            onTriggered: root.promptRequested("preferences")
        },
        WithLevel {
            name: "play"; icon.name: root.playing ? "edit" : "play_arrow"
            text: root.playing ? qsTr("Edit") : qsTr("Play"); usual: "F5"
            onTriggered: { root.files.finishTyping(); root.playing ? root.playtest.stop() : root.playtest.start(); }
        },
        WithLevel {
            name: "undo"; icon.name: "undo"; text: qsTr("Undo"); usual: "Ctrl+Z"
            possible: root.playing
                ? root.playtest.moveCount > 0 && !root.menus.locked
                : root.editor.document.canUndo || root.packEditor.canUndo
            onTriggered: root.playing ? root.playtest.undo() : root.packEditor.undo()
        },

        WithLevel {
            name: "focusMap"; text: qsTr("Go to the map"); usual: "Ctrl+M"
            onTriggered: root.files.finishTyping()
        },

        Edit {
            name: "redo"; icon.name: "redo"; text: qsTr("Redo"); usual: "Ctrl+Shift+Z"
            possible: root.editor.document.canRedo || root.packEditor.canRedo
            onTriggered: root.packEditor.redo()
        },
        Edit {
            name: "redoToo"; text: qsTr("Redo (second key)"); usual: "Ctrl+Y"
            possible: root.editor.document.canRedo || root.packEditor.canRedo
            onTriggered: root.packEditor.redo()
        },
        Tool { name: "paint"; icon.name: "brush"; text: qsTr("Brush"); tool: Toolbox.Paint; usual: "B" },
        Tool { name: "erase"; icon.name: "backspace"; text: qsTr("Eraser"); tool: Toolbox.Erase; usual: "E" },
        Tool { name: "fill"; icon.name: "format_color_fill"; text: qsTr("Fill"); tool: Toolbox.Fill; usual: "F" },
        Tool {
            name: "rectangle"; icon.name: "crop_square"; text: qsTr("Rectangle"); tool: Toolbox.Rectangle
            usual: "P"
        },
        Tool { name: "select"; icon.name: "select_all"; text: qsTr("Select"); tool: Toolbox.Select; usual: "R" },
        Tool {
            name: "raise"; icon.name: "arrow_upward"
            text: root.toolbox.raisesHealth ? qsTr("More hit points") : qsTr("Raise"); tool: Toolbox.Raise
            usual: "U"; possible: root.toolbox.canRaise
        },
        Tool {
            name: "lower"; icon.name: "arrow_downward"
            text: root.toolbox.raisesHealth ? qsTr("Fewer hit points") : qsTr("Lower"); tool: Toolbox.Lower
            usual: "D"; possible: root.toolbox.canRaise
        },
        Tool {
            name: "flatten"; icon.name: "vertical_align_center"; text: qsTr("Level"); tool: Toolbox.Flatten
            usual: "L"; possible: root.toolbox.canRaise && !root.toolbox.raisesHealth
        },
        Tool {
            name: "slope"; icon.name: "signal_cellular_4_bar"; text: qsTr("Slope"); tool: Toolbox.Slope; usual: "K"
            possible: root.toolbox.canRaise && !root.toolbox.raisesHealth
        },
        Tool { name: "move"; icon.name: "open_with"; text: qsTr("Move a piece"); tool: Toolbox.Move; usual: "G" },
        Tool {
            name: "edges"; icon.name: "aspect_ratio"; text: qsTr("Drag the map's edges"); tool: Toolbox.Edges
            usual: "C"
        },
        Cursor { name: "cursorNorth"; text: qsTr("Cursor north"); usual: "Up"; way: 0 },
        Cursor { name: "cursorEast"; text: qsTr("Cursor east"); usual: "Right"; way: 1 },
        Cursor { name: "cursorSouth"; text: qsTr("Cursor south"); usual: "Down"; way: 2 },
        Cursor { name: "cursorWest"; text: qsTr("Cursor west"); usual: "Left"; way: 3 },
        Edit {
            name: "tap"; text: qsTr("Use the tool at the cursor"); usual: "Space"; mapOnly: true
            onTriggered: root.editor.pen.tap()
        },
        Edit {
            name: "tapLine"; text: qsTr("Draw a line to the cursor"); usual: "Shift+Space"; mapOnly: true
            onTriggered: { root.editor.pen.drawsLine = true; root.editor.pen.tap(); }
        },
        Edit {
            name: "pick"; text: qsTr("Pick the brush at the cursor"); usual: "I"
            onTriggered: root.editor.pen.pick()
        },
        Edit {
            name: "cancel"; text: qsTr("Cancel, or put down and deselect"); usual: "Esc"; mapOnly: true
            onTriggered: root.editor.pen.cancel()
        },
        Edit {
            name: "selectAll"; text: qsTr("Select all"); usual: "Ctrl+A"
            onTriggered: { root.toolbox.tool = Toolbox.Select; root.selection.selectAll(); }
        },
        Edit {
            name: "copy"; text: qsTr("Copy"); usual: "Ctrl+C"; possible: root.selection.exists
            onTriggered: root.selection.copy()
        },
        Edit {
            name: "cut"; text: qsTr("Cut"); usual: "Ctrl+X"; possible: root.selection.exists
            onTriggered: { root.selection.copy(); root.selection.erase(); }
        },
        Edit { name: "paste"; text: qsTr("Paste"); usual: "Ctrl+V"; onTriggered: root.toolbox.paste() },
        Edit {
            name: "delete"; text: qsTr("Delete the selection"); usual: "Del"; mapOnly: true
            possible: root.selection.exists
            onTriggered: root.selection.erase()
        },
        Edit { name: "rotate"; text: qsTr("Rotate clockwise"); usual: "Z"; onTriggered: root.editor.pen.turn(0) },
        Edit {
            name: "rotateBack"; text: qsTr("Rotate anticlockwise"); usual: "Shift+Z"
            onTriggered: root.editor.pen.turn(1)
        },
        Edit {
            name: "flipAcross"; text: qsTr("Flip east and west"); usual: "X"
            onTriggered: root.editor.pen.turn(2)
        },
        Edit {
            name: "flipOver"; text: qsTr("Flip north and south"); usual: "Y"
            onTriggered: root.editor.pen.turn(3)
        },
        Nudge { name: "nudgeNorth"; text: qsTr("Move the selection north"); usual: "Ctrl+Up"; way: 0 },
        Nudge { name: "nudgeEast"; text: qsTr("Move the selection east"); usual: "Ctrl+Right"; way: 1 },
        Nudge { name: "nudgeSouth"; text: qsTr("Move the selection south"); usual: "Ctrl+Down"; way: 2 },
        Nudge { name: "nudgeWest"; text: qsTr("Move the selection west"); usual: "Ctrl+Left"; way: 3 },
        Edit {
            name: "resize"; icon.name: "aspect_ratio"; text: qsTr("Resize the map"); usual: "Ctrl+R"
            onTriggered: root.promptRequested("resize")
        },
        Edit {
            name: "crop"; text: qsTr("Crop the map to what is drawn"); usual: "Ctrl+Shift+R"
            onTriggered: root.editor.document.crop()
        },
        WithLevel {
            name: "elevations"; text: qsTr("Show elevations"); usual: "N"; mapOnly: true
            onTriggered: root.toggle("elevations")
        },
        Edit {
            name: "solution"; icon.name: "device_hub"; text: qsTr("The solution's turns and shape"); usual: "F9"
            onTriggered: root.toggleDrawer("solution")
        },
        WithLevel {
            name: "ruleBack"; icon.name: "chevron_left"; text: qsTr("The rule before, in this move"); usual: "["
            mapOnly: true; possible: root.editor.firedRules.stepCount > 0
            onTriggered: --root.editor.firedRules.step
        },
        WithLevel {
            name: "ruleOn"; icon.name: "chevron_right"; text: qsTr("The next rule, in this move"); usual: "]"
            mapOnly: true; possible: root.editor.firedRules.stepCount > 0
            onTriggered: ++root.editor.firedRules.step
        },
        Edit {
            name: "find"; text: qsTr("Find in the source"); usual: "Ctrl+F"; possible: root.hasSource
            onTriggered: {
                root.showDrawer("text");
                root.finding();
            }
        },
        Edit {
            name: "sprites"; text: qsTr("Edit the sprite"); usual: "Ctrl+Shift+T"; possible: root.hasSource
            onTriggered: root.toggleDrawer("sprites")
        },
        Edit {
            name: "ruleTable"; text: qsTr("Rules by level"); usual: "F8"; possible: root.hasSource
            onTriggered: root.toggleDrawer("rules")
        },
        OnPack {
            name: "addLevel"; icon.name: "add"; text: qsTr("Add a new level"); usual: "Ctrl+Shift+D"
            needsLevel: false
            onRun: root.packEditor.addNew()
        },
        OnPack {
            name: "duplicateLevel"; icon.name: "content_copy"; text: qsTr("Duplicate this level"); usual: "Ctrl+D"
            onRun: root.packEditor.duplicate()
        },
        OnPack {
            name: "addFile"; icon.name: "playlist_add"; text: qsTr("Add the levels of a file")
            possible: root.packEditor.editable && !root.hasSource
            onRun: root.files.pack.addFile()
        },
        OnPack {
            name: "addCurrent"; icon.name: "add"; text: qsTr("Add the open level"); usual: "Ctrl+Shift+A"
            possible: root.packEditor.editable && root.pack.levelNumber === 0
            onRun: root.packEditor.addCurrent()
        },
        OnPack {
            name: "renameLevel"; icon.name: "title"; text: qsTr("Rename this level"); usual: "F2"; possible: true
            onRun: root.files.pack.renameLevel()
        },
        OnPack {
            name: "removeLevel"; icon.name: "delete"
            text: root.packEditor.isPack ? qsTr("Remove this level, and keep its file") : qsTr("Remove this level")
            possible: root.packEditor.editable && root.pack.levelNumber > 0 && root.pack.levelCount > 1
            onRun: root.packEditor.remove()
        },
        OnPack {
            name: "earlier"; icon.name: "arrow_upward"; text: qsTr("Move this level earlier"); usual: "Alt+PgUp"
            onRun: root.packEditor.step(-1)
        },
        OnPack {
            name: "later"; icon.name: "arrow_downward"; text: qsTr("Move this level later"); usual: "Alt+PgDown"
            onRun: root.packEditor.step(1)
        },
        OnPack {
            name: "startSection"; icon.name: "bookmark_border"; text: qsTr("Start a section at this level")
            possible: root.packEditor.isPack && root.pack.levelNumber > 0
            onRun: root.files.pack.startSection()
        },
        OnPack {
            name: "packDetails"; icon.name: "info_outline"; text: qsTr("The pack's title, author and About text")
            possible: root.packEditor.isPack
            onRun: root.files.pack.describe()
        },
        OnPack {
            name: "savePack"; icon.name: "save"; text: qsTr("Save the pack's list of levels")
            possible: root.packEditor.modified
            onRun: root.files.pack.save(null)
        },
        Edit {
            name: "playPack"; icon.name: "play_circle_filled"; text: qsTr("Save, and play as a game")
            usual: "Shift+F5"
            onTriggered: root.files.playPack()
        },
        WithLevel {
            name: "text"; icon.name: "code"; text: root.hasSource ? qsTr("Source") : qsTr("Text"); usual: "Ctrl+T"
            possible: !root.tabs.atStart && (root.editing || root.hasSource)
            onTriggered: root.toggleDrawer("text")
        },
        Edit {
            name: "listing"; icon.name: "list"; text: root.editor.listing.title || qsTr("Script or cards")
            usual: "Ctrl+I"; possible: root.editor.listing.title !== ""
            onTriggered: root.toggleDrawer("listing")
        },
        Edit {
            name: "problems"; text: qsTr("Problems"); usual: "Ctrl+Shift+M"
            onTriggered: root.toggleDrawer("problems")
        },
        Edit {
            name: "trail"; icon.name: "timeline"; text: qsTr("Show the solution on the map"); usual: "V"
            onTriggered: root.toggle("trail")
        },
        Edit {
            name: "scrubBack"; text: qsTr("Solution: one move back"); usual: ","; mapOnly: true
            onTriggered: --root.editor.trails.position
        },
        Edit {
            name: "scrubOn"; text: qsTr("Solution: one move on"); usual: "."; mapOnly: true
            onTriggered: ++root.editor.trails.position
        },
        Edit {
            name: "whatIf"; icon.name: "help_outline"; text: qsTr("What if"); usual: "W"
            onTriggered: { root.showAids(); root.editor.whatIf.active = !root.editor.whatIf.active; }
        },
        Edit {
            name: "suggest"; icon.name: "build"
            text: root.editor.suggestions.goal === "solvable" ? qsTr("Make it solvable") : qsTr("Make it unique")
            usual: "M"; possible: root.editor.suggestions.goal !== ""
            onTriggered: { root.showAids(); root.editor.suggestions.start(root.options.mostEdits); }
        },
        Edit {
            name: "generate"; icon.name: "casino"; text: qsTr("Generate"); usual: "Ctrl+G"
            onTriggered: { root.showAids(); root.promptRequested("generate"); }
        },
        Edit {
            name: "lock"; icon.name: "lock"; text: qsTr("Lock or unlock the selection"); usual: "Ctrl+L"
            possible: root.selection.exists
            onTriggered: root.selection.toggleLock()
        },
        Edit {
            name: "checkAll"; icon.name: "done_all"; text: qsTr("Check all"); usual: "F7"
            possible: root.pack.levelCount > 0
            onTriggered: { root.preferences.set("leftTab", "pack"); root.editor.packBrowser.checkAll(); }
        },

        Play {
            name: "hint"; icon.name: "lightbulb_outline"; text: qsTr("Hint"); usual: "H"
            possible: !root.menus.locked
            onTriggered: { root.turnClock.running = false; root.editor.hints.hint(); }
        }
    ]
}
