#include "app/editor/storage.h"

#include <QDir>

#include "app/editor/text.h"
#include "app/files/disk.h"
#include "app/files/saving.h"
#include "core/games/game_table.h"
#include "core/text/level_text.h"

namespace tileproof::editor {
namespace {

bool isNative(const QString& path) {
    return files::formatOf(path, files::Access::Write).value_or(nullptr) == &files::nativeFormat();
}

bool isReadable(const files::Entry& entry) {
    return entry.level.has_value();
}

QString faultOf(const files::Entry& entry) {
    return toQt(files::describe(entry.file, entry.level.error()));
}

}  // namespace

Level newLevel(const Game& game, Size size, bool withGround) {
    Level level(game, size);
    if (withGround) game.layGround(level);
    return level;
}

QString Storage::name() const {
    return entry() == nullptr ? tr("Untitled") : QFileInfo(entry()->file).fileName();
}

QString Storage::suggestedPath() const {
    QString base = entry() == nullptr ? tr("untitled") : QFileInfo(entry()->file).completeBaseName();
    if (levelCount() > 1 && !savesInPlace()) base += "-" + QString::number(entry()->number);
    return movedTo(base + ".level", folder());
}

QString Storage::resolve(const QString& typed, const QString& extension) const {
    QString path = typed.trimmed();
    if (path.startsWith("~/")) path.replace(0, 1, QDir::homePath());
    path = QDir(folder().toLocalFile()).absoluteFilePath(path);
    return path.endsWith('/') || files::formatOf(path, files::Access::Write) ? path
                                                                             : withExtension(path, extension);
}

QString Storage::withExtension(const QString& path, const QString& extension) {
    const bool hasOne = files::formatOf(path, files::Access::Write).has_value();
    const QString base = hasOne ? path.left(path.lastIndexOf('.')) : path.chopped(path.endsWith('/') ? 1 : 0);
    return base + (extension == "/" ? "" : ".") + extension;
}

QString Storage::movedTo(const QString& path, const QUrl& folder) {
    return QDir(folder.toLocalFile()).filePath(QDir(path).dirName()) + (path.endsWith('/') ? "/" : "");
}

bool Storage::exists(const QString& path) {
    return QFileInfo::exists(path);
}

QUrl Storage::folder() const {
    return QUrl::fromLocalFile(entry() == nullptr ? QDir::currentPath() : QFileInfo(entry()->file).absolutePath());
}

bool Storage::savesInPlace() const {
    return entry() != nullptr && isNative(entry()->file);
}

QVariantList Storage::games() {
    QVariantList list;
    for (const Game* const game : allGames()) {
        const GameSpec& spec = game->spec();
        list << QVariantMap{{"id", toQt(spec.id)}, {"name", toQt(spec.name)}, {"maxSide", spec.maxSide}};
    }
    return list;
}

QStringList Storage::openFilters() {
    QStringList patterns;
    for (const files::Format* const format : files::formatsFor(files::Access::Read)) {
        for (const QString& extension : format->extensions) patterns << "*." + extension;
    }
    return {tr("Levels, packs and collections (%1 *.gz)").arg(patterns.join(' ')), tr("All files (*)")};
}

std::string Storage::title() const {
    return files::titleOf(entries_, entry() == nullptr ? name() : opened_);
}

std::vector<Level> Storage::levels() const {
    if (entries_.empty()) return {document_.level()};
    std::vector<Level> all;
    for (const files::Entry& other : entries_) {
        if (other.level) all.push_back(&other == entry() ? document_.level() : *other.level);
    }
    return all;
}

bool Storage::isSavedAt(const QString& path) const {
    return savesInPlace() && QFileInfo(path) == QFileInfo(entry()->file);
}

void Storage::create(const QString& game, int width, int height, bool withGround) {
    entries_.clear();
    current_ = 0;
    document_.replace(newLevel(*findGame(game.toStdString()), {width, height}, withGround));
    emit changed();
}

bool Storage::open(const QUrl& file) {
    return openPath(file.toLocalFile());
}

bool Storage::openPath(const QString& path) {
    std::vector<files::Entry> entries = files::load(path);
    const auto unreadable = std::ranges::find_if_not(entries, isReadable);
    const QString fault = unreadable == entries.end() ? QString() : faultOf(*unreadable);
    if (std::ranges::none_of(entries, isReadable)) {
        emit failed(tr("The file could not be opened"), fault);
        return false;
    }
    entries_ = std::move(entries);
    opened_ = path;
    showFrom(0, 1);
    if (!fault.isEmpty()) emit failed(tr("Some levels could not be read"), fault);
    return true;
}

void Storage::browse(int step) {
    showFrom(current_ + step, step);
}

void Storage::showFrom(int index, int step) {
    while (index >= 0 && index < levelCount() && !isReadable(entries_[index])) index += step;
    if (index < 0 || index >= levelCount()) return;
    current_ = index;
    document_.replace(*entries_[index].level);
    emit changed();
    if (toQt(writeLevelText(document_.level())).contains(QChar::ReplacementCharacter)) {
        emit failed(tr("Some text is not UTF-8"),
                    tr("%1 has characters in another encoding, shown as %2. Saving an edit writes them that way.")
                        .arg(name(), QString(QChar::ReplacementCharacter)));
    }
}

bool Storage::save() {
    return savesInPlace() && saveAs(entry()->file);
}

bool Storage::saveAs(const QString& path) {
    const QString title = tr("The level was not saved");
    if (!isNative(path)) {
        emit failed(title,
                    tr("%1: expected a name that ends in .level. Export writes the other formats.").arg(path));
        return false;
    }
    const auto bytes = files::encode(path, {&document_.level(), 1}, originalBytes());
    if (const auto written = bytes ? files::writeFile(path, *bytes) : std::unexpected(bytes.error()); !written) {
        emit failed(title, toQt(files::describe(path, written.error())));
        return false;
    }
    if (entry() == nullptr) entries_.push_back({path, 1, {}, document_.level()});
    if (levelCount() == 1) opened_ = path;
    files::Entry& saved = entries_[current_];
    saved = {path, 1, {1, 1}, document_.level(), *bytes, saved.pack, saved.section, saved.packTitle};
    document_.markSaved();
    emit changed();
    emit noticed(tr("Saved %1").arg(name()));
    return true;
}

}  // namespace tileproof::editor
