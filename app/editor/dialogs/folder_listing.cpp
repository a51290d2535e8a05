#include "app/editor/dialogs/folder_listing.h"

#include <QCollator>
#include <QDir>

#include "app/editor/dialogs/paths.h"
#include "app/files/formats/formats.h"

namespace tileproof::editor {

void FolderListing::enter(const QString& path) {
    folder_ = fullPathOf(path);
    emit folderChanged();
    listMatches({});
}

void FolderListing::listMatches(const QString& typed) {
    const QString typedFolder = typed.left(typed.lastIndexOf('/') + 1);
    const QString start = typed.mid(typedFolder.size());
    QDir::Filters kinds = QDir::Dirs | QDir::NoDotAndDotDot;
    kinds.setFlag(QDir::Files, !isFoldersOnly_).setFlag(QDir::Hidden, start.startsWith('.'));

    std::vector<Entry> found;
    const QString listed = fullPathOf(Paths::resolve(folder_, typedFolder));
    for (const QFileInfo& file : QDir(listed).entryInfoList(kinds, QDir::Unsorted)) {
        const QString name = file.fileName();
        const bool isOfWantedKind = extensions_.isEmpty()
                                        ? files::formatOf(name, files::Access::Read).has_value()
                                        : extensions_.contains(file.suffix(), Qt::CaseInsensitive);
        const bool isWanted =
            start.isEmpty() ? file.isDir() || isOfWantedKind : name.startsWith(start, Qt::CaseInsensitive);
        if (isWanted) found.push_back({name, file.isDir(), typedFolder + name});
    }
    QCollator byName{QLocale(QLocale::English)};
    byName.setNumericMode(true);
    std::ranges::sort(found, [&](const Entry& one, const Entry& other) {
        return one.isFolder == other.isFolder ? byName(one.name, other.name) : one.isFolder;
    });
    entries_.setRows(std::move(found));
}

}  // namespace tileproof::editor
