#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QTimer>
#include <map>

#include "app/editor/keeping/storage.h"
#include "app/editor/worker.h"

namespace tileproof::editor {

/// The levels of the pack, collection or folder that is open, with their verdicts.
class PackBrowser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its pack browser.")
    /// Changes whenever a row may have.
    Q_PROPERTY(int revision MEMBER revision_ NOTIFY changed)
    Q_PROPERTY(bool checking MEMBER isChecking_ NOTIFY changed)

public:
    PackBrowser(Document& document, Storage& storage);

    /// A level's `title`, `section` and `picture` and, if it was checked as it now is, its `verdict` and
    /// `difficulty`.
    [[nodiscard]] Q_INVOKABLE QVariantMap row(int index) const;
    /// 0 if there is no estimate.
    [[nodiscard]] Q_INVOKABLE double difficulty(int index) const;
    Q_INVOKABLE void checkAll();
    Q_INVOKABLE void stop();

signals:
    void changed();

private:
    struct Judgement {
        QString verdict;
        double difficulty = 0;
    };

    [[nodiscard]] Judgement judgementOf(int index) const;
    void revise();

    Storage& storage_;
    /// By the level's text, so that none can be stale.
    std::map<std::string, Judgement> judgements_;
    int revision_ = 0;
    bool isChecking_ = false;
    /// Easy levels are judged faster than the list can be redrawn.
    QTimer pause_;
    Worker worker_;
};

}  // namespace tileproof::editor
