#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QCache>
#include <QObject>
#include <expected>

#include "app/editor/aids/findings.h"
#include "app/editor/document/document.h"
#include "app/editor/support/worker.h"
#include "solver/report.h"

namespace tileproof::editor {

/// All that a report depends on, so that retitling a level costs no search: the level, what counts as a deed, and
/// the solution to be judged.
QByteArray questionOf(const Level& level);

/// For each further search that explains a level with this report.
solver::Budget budgetToExplain(const solver::Report& report, const std::stop_token& cancel);

/// Proves the document's level on another thread.
///
/// Reports are filed under the content of the level that they are about, and the only one ever shown is the
/// one filed under the level as it is now. So none can be stale, and undo finds the old one at once.
class LiveVerdict : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its verdict.")
    Q_PROPERTY(QString word READ word NOTIFY changed)
    Q_PROPERTY(QString claim READ claim NOTIFY changed)
    Q_PROPERTY(QString difficulty READ difficulty NOTIFY changed)
    Q_PROPERTY(bool suspicious READ isSuspicious NOTIFY changed)
    Q_PROPERTY(tileproof::editor::RowModel* findings READ findings CONSTANT)
    Q_PROPERTY(bool searching READ isSearching NOTIFY changed)
    Q_PROPERTY(bool canSearchLonger READ canSearchLonger NOTIFY changed)
    Q_PROPERTY(QString effort READ effort NOTIFY effortChanged)

public:
    explicit LiveVerdict(Document& document);

    /// A verdict's name, "checking", "unplayable" or "internal error".
    [[nodiscard]] QString word() const;
    [[nodiscard]] QString claim() const;
    /// In words, or empty.
    [[nodiscard]] QString difficulty() const;
    /// What went wrong in the solver itself, or empty. Then there is no report, not even an earlier, partial one.
    [[nodiscard]] QString fault() const { return fault_; }
    /// Unique, but only because walking is enough.
    [[nodiscard]] bool isSuspicious() const;
    RowModel* findings() { return &findings_; }
    [[nodiscard]] bool isSearching() const { return searching_; }
    [[nodiscard]] bool canSearchLonger() const;
    [[nodiscard]] QString effort() const;

    /// Null until something is known of the level as it is now, and if it is not playable.
    [[nodiscard]] const solver::Report* report() const { return answer_ && *answer_ ? &**answer_ : nullptr; }

    Q_INVOKABLE void searchLonger();

signals:
    void changed();
    void effortChanged();

private:
    /// A report, or why the level is not playable.
    using Answer = Result<solver::Report>;

    void follow();
    void listFindings();
    void search(int round);
    void show(Answer answer, bool isFinal);
    void showFault(const QString& fault);

    Document& document_;
    QByteArray question_;
    std::optional<Answer> answer_;
    QString fault_;
    QCache<QByteArray, Answer> answers_{200};
    ListOf<Finding> findings_{{"kind", &Finding::kind},
                              {"heading", &Finding::heading},
                              {"text", &Finding::text},
                              {"moves", &Finding::moves},
                              {"warns", &Finding::warns}};
    solver::Progress progress_;
    bool searching_ = false;
    int round_ = 0;
    Worker worker_;
};

}  // namespace tileproof::editor
