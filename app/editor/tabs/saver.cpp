#include "app/editor/tabs/saver.h"

#include <QDir>

#include "app/editor/dialogs/paths.h"
#include "app/editor/support/text.h"
#include "app/files/saving.h"

namespace tileproof::editor {

bool Saver::savesInPlace() const {
    const FileLink* const link = tabs_.link();
    return link != nullptr && !link->hasLeftItsCollection() && files::savesInPlace(link->origin().entry);
}

bool Saver::savesTo(const QString& path) const {
    const bool isNative = files::formatOf(path, files::Access::Write).value_or(nullptr) == &files::nativeFormat();
    return isNative && savesInPlace() && isSameFile(path, tabs_.link()->file());
}

QString Saver::suggestedPath() const {
    const FileLink* const link = tabs_.link();
    QString base = link == nullptr ? tr("untitled") : QFileInfo(link->file()).completeBaseName();
    if (link != nullptr && link->origin().place.inFile.count > 1)
        base += "-" + QString::number(link->origin().entry.number);
    return QDir(tabs_.folder()).filePath(base + ".level");
}

bool Saver::save() {
    if (!savesInPlace() || refusesFaultyText()) return false;
    // The level may have moved in its file since the last look, and a copy of it may have taken its number.
    pack_.followOwnFile();
    tabs_.followFiles(&pack_.file());
    const Origin origin = tabs_.link()->origin();
    return finish(origin.entry.file, files::saveInPlace(origin.entry, document_.level()), origin.place);
}

bool Saver::saveAs(const QString& path) {
    const files::Entry* const origin = tabs_.link() == nullptr ? nullptr : &tabs_.link()->origin().entry;
    return !refusesFaultyText() && finish(path, files::saveAs(path, document_.level(), origin), {});
}

bool Saver::refusesFaultyText() {
    if (document_.faultyTexts().isEmpty()) return false;
    const QString place = document_.faultyTexts().firstKey();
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
