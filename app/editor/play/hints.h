#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/play/playtest.h"
#include "app/editor/support/worker.h"

namespace tileproof::editor {

/// The solver's help in a playtest: the next move of a shortest win, and a warning when there is none.
class Hints : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its hints.")
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    Q_PROPERTY(bool warns MEMBER warns_ NOTIFY warnsChanged)

public:
    Hints(Document& document, Playtest& playtest, Stage& stage);

    /// About the position as it is now; empty if there is none.
    [[nodiscard]] QString advice() const { return advice_; }
    Q_INVOKABLE void hint() { search(true); }

signals:
    void changed();
    void warnsChanged();

private:
    void follow();
    void search(bool isAsked);
    void show(const std::vector<Move>& win);
    void say(const QString& advice);

    Document& document_;
    Playtest& playtest_;
    Stage& stage_;
    QString advice_;
    bool warns_ = false;
    Worker worker_;
};

}  // namespace tileproof::editor
