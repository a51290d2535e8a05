#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/aids/dead_squares.h"
#include "app/editor/aids/generator.h"
#include "app/editor/aids/trails.h"
#include "app/editor/aids/what_if.h"
#include "app/editor/dialogs/library.h"
#include "app/editor/exports/emulator.h"
#include "app/editor/exports/exporter.h"
#include "app/editor/level_host.h"
#include "app/editor/panes/c64_choices.h"
#include "app/editor/panes/c64_preview.h"
#include "app/editor/panes/inspector.h"
#include "app/editor/panes/listing_pane.h"
#include "app/editor/panes/pack_browser.h"
#include "app/editor/panes/problem_list.h"
#include "app/editor/panes/solution_pane.h"
#include "app/editor/play/hints.h"
#include "app/editor/recovery/recovery.h"
#include "app/editor/source/deed_choices.h"
#include "app/editor/source/fired_rules.h"
#include "app/editor/source/game_check.h"
#include "app/editor/source/source_pane.h"
#include "app/editor/source/sprite_editor.h"
#include "app/editor/support/busy.h"
#include "app/editor/tabs/disk_watch.h"
#include "app/editor/tabs/opener.h"
#include "app/editor/tabs/saver.h"
#include "app/editor/tools/edges.h"
#include "app/editor/tools/pen.h"

namespace tileproof::editor {

/// Owns the parts of one editor window and keeps the stage in step with the document.
class Editor : public tileproof::editor::LevelHost {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes the editor and hands it to the window.")
    Q_PROPERTY(tileproof::editor::Messages* messages READ messages CONSTANT)
    Q_PROPERTY(tileproof::editor::Library* library READ library CONSTANT)
    Q_PROPERTY(tileproof::editor::Tabs* tabs READ tabs CONSTANT)
    Q_PROPERTY(tileproof::editor::OpenPack* pack READ pack CONSTANT)
    Q_PROPERTY(tileproof::editor::Opener* opener READ opener CONSTANT)
    Q_PROPERTY(tileproof::editor::Saver* saver READ saver CONSTANT)
    Q_PROPERTY(tileproof::editor::Recovery* recovery READ recovery CONSTANT)
    Q_PROPERTY(tileproof::editor::DiskWatch* diskWatch READ diskWatch CONSTANT)
    Q_PROPERTY(tileproof::editor::Toolbox* toolbox READ toolbox CONSTANT)
    Q_PROPERTY(tileproof::editor::Selection* selection READ selection CONSTANT)
    Q_PROPERTY(tileproof::editor::Pen* pen READ pen CONSTANT)
    Q_PROPERTY(tileproof::editor::LiveVerdict* verdict READ verdict CONSTANT)
    Q_PROPERTY(tileproof::editor::Trails* trails READ trails CONSTANT)
    Q_PROPERTY(tileproof::editor::WhatIf* whatIf READ whatIf CONSTANT)
    Q_PROPERTY(tileproof::editor::Suggestions* suggestions READ suggestions CONSTANT)
    Q_PROPERTY(tileproof::editor::Generator* generator READ generator CONSTANT)
    Q_PROPERTY(tileproof::editor::ListingPane* listing READ listing CONSTANT)
    Q_PROPERTY(tileproof::editor::Hints* hints READ hints CONSTANT)
    Q_PROPERTY(tileproof::editor::Exporter* exporter READ exporter CONSTANT)
    Q_PROPERTY(tileproof::editor::Emulator* emulator READ emulator CONSTANT)
    Q_PROPERTY(tileproof::editor::C64Preview* preview READ preview CONSTANT)
    Q_PROPERTY(tileproof::editor::C64Choices* c64Choices READ c64Choices CONSTANT)
    Q_PROPERTY(tileproof::editor::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(tileproof::editor::ProblemList* problems READ problems CONSTANT)
    Q_PROPERTY(tileproof::editor::PackBrowser* packBrowser READ packBrowser CONSTANT)
    Q_PROPERTY(tileproof::editor::GameLevels* gameLevels READ gameLevels CONSTANT)
    Q_PROPERTY(tileproof::editor::GameCheck* gameCheck READ gameCheck CONSTANT)
    Q_PROPERTY(tileproof::editor::SourcePane* source READ source CONSTANT)
    Q_PROPERTY(tileproof::editor::SpriteEditor* sprites READ sprites CONSTANT)
    Q_PROPERTY(tileproof::editor::FiredRules* firedRules READ firedRules CONSTANT)
    Q_PROPERTY(tileproof::editor::DeedChoices* deedChoices READ deedChoices CONSTANT)
    Q_PROPERTY(tileproof::editor::Busy* busy READ busy CONSTANT)
    Q_PROPERTY(tileproof::editor::PackEditor* packEditor READ packEditor CONSTANT)
    Q_PROPERTY(tileproof::editor::MapEdges* edges READ edges CONSTANT)
    Q_PROPERTY(tileproof::editor::Reasons* reasons READ reasons CONSTANT)
    Q_PROPERTY(tileproof::editor::DeadSquares* deadSquares READ deadSquares CONSTANT)
    Q_PROPERTY(tileproof::editor::SolutionPane* solution READ solution CONSTANT)

public:
    explicit Editor(Registry games);

    /// Tells the user of damaged settings, and offers the work that a crash has left.
    void greet();

    Messages* messages() { return &messages_; }
    Library* library() { return &library_; }
    Tabs* tabs() { return &tabs_; }
    OpenPack* pack() { return &pack_; }
    Opener* opener() { return &opener_; }
    Saver* saver() { return &saver_; }
    Recovery* recovery() { return &recovery_; }
    DiskWatch* diskWatch() { return &diskWatch_; }
    Toolbox* toolbox() { return &toolbox_; }
    Selection* selection() { return &selection_; }
    Pen* pen() { return &pen_; }
    LiveVerdict* verdict() { return &verdict_; }
    Trails* trails() { return &trails_; }
    WhatIf* whatIf() { return &whatIf_; }
    Suggestions* suggestions() { return &suggestions_; }
    Generator* generator() { return &generator_; }
    ListingPane* listing() { return &listing_; }
    Hints* hints() { return &hints_; }
    Exporter* exporter() { return &exporter_; }
    Emulator* emulator() { return &emulator_; }
    C64Preview* preview() { return &preview_; }
    C64Choices* c64Choices() { return &c64Choices_; }
    Inspector* inspector() { return &inspector_; }
    ProblemList* problems() { return &problems_; }
    PackBrowser* packBrowser() { return &packBrowser_; }
    GameLevels* gameLevels() { return &gameLevels_; }
    GameCheck* gameCheck() { return &gameCheck_; }
    SourcePane* source() { return &source_; }
    SpriteEditor* sprites() { return &sprites_; }
    FiredRules* firedRules() { return &firedRules_; }
    DeedChoices* deedChoices() { return &deedChoices_; }
    Busy* busy() { return &busy_; }
    PackEditor* packEditor() { return &packEditor_; }
    MapEdges* edges() { return &edges_; }
    Reasons* reasons() { return &reasons_; }
    DeadSquares* deadSquares() { return &deadSquares_; }
    SolutionPane* solution() { return &solution_; }

private:
    void followDocument();
    void followPreferences();
    void showTrails();

    Messages messages_;
    Busy busy_;
    Library library_{document()->games()};
    Tabs tabs_{*document()};
    GameLevels gameLevels_{*document()};
    GameCheck gameCheck_{*document(), gameLevels_};
    OpenPack pack_{tabs_, gameLevels_, messages_};
    Opener opener_{tabs_, pack_, *preferences(), messages_};
    Saver saver_{*document(), tabs_, pack_, *preferences(), messages_};
    PackEditor packEditor_{*document(), tabs_, pack_, gameLevels_, *preferences(), messages_};
    Recovery recovery_{*document(), tabs_, pack_, packEditor_, messages_};
    DiskWatch diskWatch_{*document(), tabs_, pack_, messages_};
    Toolbox toolbox_{*document()};
    /// Made before the parts below, so that the toolbox and the stage have followed an edit when they hear of it.
    QMetaObject::Connection following_ =
        connect(document(), &Document::levelChanged, this, &Editor::followDocument);
    Selection selection_{*document(), *stage()};
    Pen pen_{*document(), *stage(), toolbox_, selection_};
    LiveVerdict verdict_{*document()};
    MapEdges edges_{*document(), *stage()};
    Reasons reasons_{*document(), verdict_};
    Trails trails_{*document(), *stage(), verdict_, reasons_};
    DeadSquares deadSquares_{*document(), *stage(), selection_};
    SolutionPane solution_{*document(), verdict_, trails_};
    WhatIf whatIf_{*document(), *stage(), toolbox_, verdict_};
    Suggestions suggestions_{*document(), *stage(), verdict_, reasons_};
    Generator generator_{*document(), tabs_, gameLevels_};
    ListingPane listing_{*document()};
    Hints hints_{*document(), *playtest(), *stage()};
    Exporter exporter_{*document(), tabs_, pack_, saver_, messages_};
    Emulator emulator_{*document(), tabs_, pack_, messages_};
    C64Preview preview_{*document(), *stage(), pack_};
    C64Choices c64Choices_{*document(), pack_, packEditor_, messages_};
    Inspector inspector_{*document(), selection_};
    ProblemList problems_{*document(), *stage(), selection_, verdict_};
    PackBrowser packBrowser_{*document(), pack_, gameLevels_, gameCheck_, verdict_};
    SourcePane source_{*document()};
    SpriteEditor sprites_{*document(), toolbox_};
    FiredRules firedRules_{*document(), *stage(), *playtest(), trails_};
    DeedChoices deedChoices_{*document(), verdict_};
};

}  // namespace tileproof::editor
