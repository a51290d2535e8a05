#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/aids/proposals.h"
#include "app/editor/aids/trails.h"
#include "app/editor/aids/what_if.h"
#include "app/editor/exporter.h"
#include "app/editor/panes/c64_preview.h"
#include "app/editor/panes/inspector.h"
#include "app/editor/panes/listing_pane.h"
#include "app/editor/panes/pack_browser.h"
#include "app/editor/panes/problem_list.h"
#include "app/editor/panes/text_pane.h"
#include "app/editor/play/chart.h"
#include "app/editor/play/coach.h"
#include "app/editor/play/metronome.h"
#include "app/editor/play/orders.h"
#include "app/editor/tools/pen.h"

namespace tileproof::editor {

/// Owns the parts of one editor window and keeps the stage in step with the document.
class Editor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes the editor and hands it to the window.")
    Q_PROPERTY(tileproof::editor::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(tileproof::editor::Document* document READ document CONSTANT)
    Q_PROPERTY(tileproof::editor::Storage* storage READ storage CONSTANT)
    Q_PROPERTY(tileproof::editor::Stage* stage READ stage CONSTANT)
    Q_PROPERTY(tileproof::editor::Playtest* playtest READ playtest CONSTANT)
    Q_PROPERTY(tileproof::editor::Toolbox* toolbox READ toolbox CONSTANT)
    Q_PROPERTY(tileproof::editor::Selection* selection READ selection CONSTANT)
    Q_PROPERTY(tileproof::editor::Pen* pen READ pen CONSTANT)
    Q_PROPERTY(tileproof::editor::LiveVerdict* verdict READ verdict CONSTANT)
    Q_PROPERTY(tileproof::editor::Trails* trails READ trails CONSTANT)
    Q_PROPERTY(tileproof::editor::WhatIf* whatIf READ whatIf CONSTANT)
    Q_PROPERTY(tileproof::editor::Suggestions* suggestions READ suggestions CONSTANT)
    Q_PROPERTY(tileproof::editor::Generator* generator READ generator CONSTANT)
    Q_PROPERTY(tileproof::editor::Orders* orders READ orders CONSTANT)
    Q_PROPERTY(tileproof::editor::Menus* menus READ menus CONSTANT)
    Q_PROPERTY(tileproof::editor::Metronome* metronome READ metronome CONSTANT)
    Q_PROPERTY(tileproof::editor::Chart* chart READ chart CONSTANT)
    Q_PROPERTY(tileproof::editor::ListingPane* listing READ listing CONSTANT)
    Q_PROPERTY(tileproof::editor::Coach* coach READ coach CONSTANT)
    Q_PROPERTY(tileproof::editor::Exporter* exporter READ exporter CONSTANT)
    Q_PROPERTY(tileproof::editor::C64Preview* preview READ preview CONSTANT)
    Q_PROPERTY(tileproof::editor::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(tileproof::editor::TextPane* textPane READ textPane CONSTANT)
    Q_PROPERTY(tileproof::editor::ProblemList* problems READ problems CONSTANT)
    Q_PROPERTY(tileproof::editor::PackBrowser* pack READ pack CONSTANT)

public:
    Editor();

    Preferences* preferences() { return &preferences_; }
    Document* document() { return &document_; }
    Storage* storage() { return &storage_; }
    Stage* stage() { return &stage_; }
    Playtest* playtest() { return &playtest_; }
    Toolbox* toolbox() { return &toolbox_; }
    Selection* selection() { return &selection_; }
    Pen* pen() { return &pen_; }
    LiveVerdict* verdict() { return &verdict_; }
    Trails* trails() { return &trails_; }
    WhatIf* whatIf() { return &whatIf_; }
    Suggestions* suggestions() { return &suggestions_; }
    Generator* generator() { return &generator_; }
    Orders* orders() { return &orders_; }
    Menus* menus() { return &menus_; }
    Metronome* metronome() { return &metronome_; }
    Chart* chart() { return &chart_; }
    ListingPane* listing() { return &listing_; }
    Coach* coach() { return &coach_; }
    Exporter* exporter() { return &exporter_; }
    C64Preview* preview() { return &preview_; }
    Inspector* inspector() { return &inspector_; }
    TextPane* textPane() { return &textPane_; }
    ProblemList* problems() { return &problems_; }
    PackBrowser* pack() { return &pack_; }

private:
    void followDocument();
    void followPreferences();
    void showLevel();

    Preferences preferences_;
    Document document_;
    Storage storage_{document_, preferences_};
    Stage stage_;
    Playtest playtest_{document_, stage_};
    Toolbox toolbox_{document_};
    /// Made before the parts below, so that the toolbox and the stage have followed an edit when they hear of it.
    QMetaObject::Connection following_ =
        connect(&document_, &Document::levelChanged, this, &Editor::followDocument);
    Selection selection_{document_, stage_};
    Pen pen_{document_, stage_, toolbox_, selection_};
    LiveVerdict verdict_{document_};
    Trails trails_{document_, stage_, verdict_};
    WhatIf whatIf_{document_, stage_, toolbox_, verdict_};
    Suggestions suggestions_{document_, stage_, verdict_};
    Generator generator_{document_, storage_};
    Orders orders_{document_, playtest_, stage_};
    Menus menus_{document_, playtest_, stage_};
    Metronome metronome_{document_, playtest_, menus_};
    Chart chart_{playtest_};
    ListingPane listing_{document_};
    Coach coach_{document_, playtest_, stage_};
    Exporter exporter_{document_, storage_};
    C64Preview preview_{document_, stage_};
    Inspector inspector_{document_, selection_};
    TextPane textPane_{document_};
    ProblemList problems_{document_, stage_, selection_, verdict_};
    PackBrowser pack_{document_, storage_};
};

}  // namespace tileproof::editor
