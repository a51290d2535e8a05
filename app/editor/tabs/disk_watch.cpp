#include "app/editor/tabs/disk_watch.h"

#include "app/editor/support/busy.h"
#include "app/editor/support/text.h"

namespace tileproof::editor {

DiskWatch::DiskWatch(Document& document, Tabs& tabs, OpenPack& pack, Messages& messages)
    : document_(document), tabs_(tabs), pack_(pack), messages_(messages) {
    connect(&timer_, &QTimer::timeout, this, &DiskWatch::look);
    connect(&tabs, &Tabs::activated, this, &DiskWatch::handleChange);
    timer_.start(500);
}

void DiskWatch::look() {
    if (Busy::isWaiting()) return;
    pack_.followOwnFile();
    tabs_.followFiles(&pack_.file());
    handleChange();
}

void DiskWatch::followGame(GameLink link) {
    const Result<GameLink> now = link.isStale() ? GameLink::open(link.file()) : link;
    if (!now) {
        emit objected(toQt(files::describe(link.file(), now.error())));
        link.ignoreChange();
        tabs_.linkGame(link);
        document_.edited()->history.resetClean();
    } else if (now->text() != link.text() && now->text() != document_.edited()->text()) {
        return tabs_.current().differsFromOrigin() ? setAsking(true) : answer(true);
    } else if (link.isStale()) {
        tabs_.linkGame(*now);
    }
    setAsking(false);
}

void DiskWatch::handleChange() {
    if (const std::optional<GameLink>& game = tabs_.current().gameLink) return followGame(*game);
    const FileLink* const link = tabs_.link();
    if (link == nullptr || !link->hasChange()) {
        setAsking(false);
        return;
    }
    if (!link->onDisk()) {
        emit objected(toQt(files::describe(link->file(), link->onDisk().error())));
        answer(false);
        return;
    }
    const Level& now = *link->onDisk()->entry.level;
    if (now == *link->origin().entry.level || now == document_.level()) {
        answer(false);
    } else if (tabs_.current().differsFromOrigin()) {
        setAsking(true);
    } else {
        answer(true);
    }
}

void DiskWatch::answer(bool takesTheFiles) {
    if (const auto now = tabs_.current().gameLink ? GameLink::open(tabs_.current().file()) : failure({})) {
        if (takesTheFiles) {
            document_.setText(kWholeText, now->text());
            emit messages_.noticed(tr("Reloaded %1").arg(tabs_.name()));
        }
        tabs_.linkGame(*now);
    }
    if (const FileLink* const link = tabs_.link(); takesTheFiles && link != nullptr && link->onDisk()) {
        document_.edit(*link->onDisk()->entry.level, tr("Reload"));
        emit messages_.noticed(tr("Reloaded %1").arg(tabs_.name()));
    }
    tabs_.acceptChange();
    setAsking(false);
}

void DiskWatch::setAsking(bool isAsking) {
    if (std::exchange(isAsking_, isAsking) != isAsking) emit askingChanged();
}

}  // namespace tileproof::editor
