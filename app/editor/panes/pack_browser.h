#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QTimer>
#include <map>

#include "app/editor/aids/live_verdict.h"
#include "app/editor/source/game_check.h"
#include "app/editor/support/row_model.h"
#include "app/editor/support/worker.h"
#include "app/editor/tabs/open_pack.h"

namespace tileproof::editor {

/// The levels of the open pack, as a list. Each has a `title`, a `picture`, the `section` that it starts and the
/// `messages` before it and, if it was checked as it now is, a `verdict` and a `difficulty`. A row is worked out
/// when it is asked for, as there may be 100,000.
class PackBrowser : public tileproof::editor::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its pack browser.")
    /// The bars of the chart: a level's `number`, and its `difficulty` or 0. A long collection is sampled.
    Q_PROPERTY(tileproof::editor::RowModel* bars READ bars CONSTANT)
    Q_PROPERTY(bool checking MEMBER isChecking_ NOTIFY checkingChanged)

public:
    PackBrowser(Document& document, OpenPack& pack, GameLevels& game, GameCheck& gameCheck, LiveVerdict& verdict);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;
    RowModel* bars() { return &bars_; }

    Q_INVOKABLE void checkAll();
    Q_INVOKABLE void stop();

signals:
    void checkingChanged();

private:
    struct Judgement {
        QString verdict;
        double difficulty = 0;
    };
    struct Bar {
        int number = 0;
        double difficulty = 0;
    };

    [[nodiscard]] Judgement judgementOf(int index) const;
    void update();
    [[nodiscard]] QString titleAt(int row) const;

    OpenPack& pack_;
    GameLevels& game_;
    GameCheck& gameCheck_;
    /// As the views know it.
    int count_ = 0;
    ListOf<Bar> bars_{{"number", &Bar::number}, {"difficulty", &Bar::difficulty}};
    /// By the level's text, so that none can be stale.
    std::map<std::string, Judgement> judgements_;
    bool isChecking_ = false;
    /// Easy levels are judged faster than the list can be redrawn.
    QTimer pause_;
    Worker worker_;
};

}  // namespace tileproof::editor
