#include "app/editor/tabs/saver.h"

#include <QDir>

#include "app/editor/dialogs/paths.h"
#include "app/editor/document/source_text.h"
#include "app/editor/support/busy.h"
#include "app/editor/support/text.h"
#include "app/files/saving.h"
#include "core/game/properties.h"

namespace tileproof::editor {

bool Saver::savesInPlace() const {
    if (tabs_.current().gameLink) return true;
    const FileLink* const link = tabs_.link();
    return link != nullptr && !link->hasLeftItsCollection() && files::savesInPlace(link->origin().entry);
}

bool Saver::savesTo(const QString& path) const {
    const bool isNative = files::formatOf(path, files::Access::Write).value_or(nullptr) == &files::nativeFormat();
    return isNative && tabs_.link() != nullptr && savesInPlace() && isSameFile(path, tabs_.link()->file());
}

QString Saver::suggestedPath() const {
    if (document_.hasSource()) {
        const QString name = tabs_.current().gameLink ? QFileInfo(tabs_.name()).completeBaseName() : tabs_.name();
        return QDir(tabs_.folder()).filePath(QString(name).replace('/', '-') + ".txt");
    }
    const FileLink* const link = tabs_.link();
    QString base = link == nullptr ? fileNameFor(toQt(document_.level().property(key::kTitle)))
                                   : QFileInfo(link->file()).completeBaseName();
    if (link != nullptr && link->origin().place.inFile.count > 1)
        base += "-" + QString::number(link->origin().entry.number);
    return QDir(tabs_.folder()).filePath(base + ".level");
}

bool Saver::save() {
    if (!savesInPlace() || refusesFaultyText()) return false;
    if (document_.hasSource()) return saveGame({});
    // The level may have moved in its file since the last look, and a copy of it may have taken its number.
    pack_.followOwnFile();
    tabs_.followFiles(&pack_.file());
    const Origin origin = tabs_.link()->origin();
    Result<files::Entry> saved = failure({});
    Busy::run(tr("Saving %1").arg(tabs_.name()),
              [&, level = document_.level()] { saved = files::saveInPlace(origin.entry, level); });
    return finish(origin.entry.file, saved, origin.place);
}

bool Saver::saveAs(const QString& path) {
    if (document_.hasSource()) return !refusesFaultyText() && saveGame(path);
    const files::Entry* const origin = tabs_.link() == nullptr ? nullptr : &tabs_.link()->origin().entry;
    return !refusesFaultyText() && finish(path, files::saveAs(path, document_.level(), origin), {});
}

bool Saver::saveGame(const std::optional<QString>& path) {
    const QString file = path.value_or(tabs_.current().file());
    const auto write = [&]() -> Result<GameLink> {
        const Level& level = document_.level();
        if (const auto again = levelBeside(level, level.number()); !again) return std::unexpected(again.error());
        std::optional<GameLink> link = tabs_.current().gameLink;
        if (path || !link) {
            const auto format = files::formatFor(file, {&level, 1});
            if (!format || (*format)->read == nullptr) return failure("expected a name that ends in .txt or .ps");
            return GameLink::create(file, document_.edited()->text());
        }
        const auto saved = link->save(document_.edited()->text());
        return saved ? Result<GameLink>(*link) : std::unexpected(saved.error());
    };
    const Result<GameLink> link = write();
    if (!link) {
        emit messages_.failed(tr("The game was not saved"), toQt(files::describe(file, link.error())));
        return false;
    }
    tabs_.linkGame(*link);
    preferences_.noteRecent(file);
    const bool isFaulty = !document_.faultyTexts().isEmpty();
    emit messages_.noticed((isFaulty ? tr("Saved %1, with its errors") : tr("Saved %1")).arg(tabs_.name()));
    return true;
}

bool Saver::refusesFaultyText() {
    FaultyTexts refused = document_.faultyTexts();
    if (document_.hasSource()) refused.remove(kWholeText);
    if (refused.isEmpty()) return false;
    const QString place = refused.firstKey();
    emit messages_.failed(tr("The level was not saved"),
                          tr("What you typed for its %1 has a fault. Mend it, or undo the typing.\n\n%2")
                              .arg(nameOfPlace(document_.level(), place), document_.faultAt(place)));
    return true;
}

bool Saver::finish(const QString& path, const Result<files::Entry>& saved, const Place& place) {
    if (!saved) {
        emit messages_.failed(tr("The level was not saved"), toQt(files::describe(path, saved.error())));
        return false;
    }
    document_.edit(*saved->level, tr("Fit the file's format"));
    pack_.noteSaved(*saved);
    tabs_.noteSaved({*saved, {.inFile = place.inFile}});
    preferences_.noteRecent(saved->file);
    emit messages_.noticed(tr("Saved %1").arg(tabs_.name()));
    return true;
}

}  // namespace tileproof::editor
