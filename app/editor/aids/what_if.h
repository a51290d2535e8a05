#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/aids/live_verdict.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/stage.h"

namespace tileproof::editor {

/// Tries the tool in hand on every cell, and marks each with what that would do to the verdict.
class WhatIf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its aids.")
    Q_PROPERTY(bool active READ isActive WRITE setActive NOTIFY changed)
    Q_PROPERTY(QString progress READ progress NOTIFY changed)
    Q_PROPERTY(tileproof::editor::RowModel* legend READ legend CONSTANT)

public:
    WhatIf(Document& document, Stage& stage, Toolbox& toolbox, LiveVerdict& verdict);

    [[nodiscard]] bool isActive() const { return isActive_; }
    void setActive(bool isActive);
    [[nodiscard]] QString progress() const { return progress_; }
    /// What each mark means.
    RowModel* legend() { return &legend_; }

signals:
    void changed();

private:
    struct LegendRow {
        QString label;
        QString icon;
    };

    void restart();

    Document& document_;
    Stage& stage_;
    Toolbox& toolbox_;
    LiveVerdict& verdict_;
    bool isActive_ = false;
    QString progress_;
    ListOf<LegendRow> legend_{{"label", &LegendRow::label}, {"iconId", &LegendRow::icon}};
    Worker worker_;
};

}  // namespace tileproof::editor
