#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/c64_preview.h"
#include "app/editor/exporter.h"
#include "app/editor/live_verdict.h"
#include "app/editor/play/orders.h"
#include "app/editor/play/playtest.h"
#include "app/editor/storage.h"
#include "app/editor/toolbox.h"

namespace tileproof::editor {

/// Owns the parts of one editor window and keeps the stage in step with the document.
class Editor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes the editor and hands it to the window.")
    Q_PROPERTY(tileproof::editor::Document* document READ document CONSTANT)
    Q_PROPERTY(tileproof::editor::Storage* storage READ storage CONSTANT)
    Q_PROPERTY(tileproof::editor::Stage* stage READ stage CONSTANT)
    Q_PROPERTY(tileproof::editor::Toolbox* toolbox READ toolbox CONSTANT)
    Q_PROPERTY(tileproof::editor::LiveVerdict* verdict READ verdict CONSTANT)
    Q_PROPERTY(tileproof::editor::Playtest* playtest READ playtest CONSTANT)
    Q_PROPERTY(tileproof::editor::Orders* orders READ orders CONSTANT)
    Q_PROPERTY(tileproof::editor::Exporter* exporter READ exporter CONSTANT)
    Q_PROPERTY(tileproof::editor::C64Preview* preview READ preview CONSTANT)

public:
    Editor();

    Document* document() { return &document_; }
    Storage* storage() { return &storage_; }
    Stage* stage() { return &stage_; }
    Toolbox* toolbox() { return &toolbox_; }
    LiveVerdict* verdict() { return &verdict_; }
    Playtest* playtest() { return &playtest_; }
    Orders* orders() { return &orders_; }
    Exporter* exporter() { return &exporter_; }
    C64Preview* preview() { return &preview_; }

private:
    void followDocument();

    Document document_;
    Storage storage_{document_};
    Stage stage_;
    Toolbox toolbox_{document_, stage_};
    LiveVerdict verdict_{document_};
    Playtest playtest_{document_, stage_};
    Orders orders_{document_, playtest_, stage_};
    Exporter exporter_{document_, storage_};
    C64Preview preview_{document_, stage_};
};

}  // namespace tileproof::editor
