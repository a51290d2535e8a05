#pragma once

#include <QtQmlIntegration/qqmlintegration.h>

#include "app/editor/aids/live_verdict.h"
#include "app/editor/support/worker.h"

namespace tileproof::editor {

/// Which objects of a designer's own game count as deeds in the open level, and advice if that choice looks wrong.
class DeedChoices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its deed choices.")
    /// Those that can change, and those that count first. Each has an `object`, `label`, `iconId` and `counts`.
    Q_PROPERTY(tileproof::editor::RowModel* objects READ objects CONSTANT)
    Q_PROPERTY(QString advice MEMBER advice_ NOTIFY changed)
    /// What the advice offers: the objects to ignore, in words, and a grain. Either may be empty.
    Q_PROPERTY(QString ignorable MEMBER ignorable_ NOTIFY changed)
    Q_PROPERTY(QString grain MEMBER grain_ NOTIFY changed)
    /// Whether the level has a choice of its own, which is not the game's.
    Q_PROPERTY(bool own MEMBER isOwn_ NOTIFY changed)

public:
    DeedChoices(Document& document, LiveVerdict& verdict);

    RowModel* objects() { return &objects_; }
    Q_INVOKABLE void setCounted(int object, bool counts);
    Q_INVOKABLE void ignoreAdvised();
    /// Makes the level's choice that of every level which has none of its own.
    Q_INVOKABLE void useEverywhere();

signals:
    void changed();

private:
    struct Row {
        int object = 0;
        QString label;
        QString icon;
        bool counts = false;
    };

    void listObjects();
    void follow();
    void advise(const std::vector<ActorType>& restless);

    Document& document_;
    LiveVerdict& verdict_;
    /// Worked out once for a game.
    std::shared_ptr<const Game> game_;
    std::vector<ActorType> changeable_;
    ListOf<Row> objects_{
        {"object", &Row::object}, {"label", &Row::label}, {"iconId", &Row::icon}, {"counts", &Row::counts}};
    std::vector<ActorType> restless_;
    QString advice_;
    QString ignorable_;
    QString grain_;
    bool isOwn_ = false;
    Worker worker_;
};

}  // namespace tileproof::editor
