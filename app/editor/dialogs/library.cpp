#include "app/editor/dialogs/library.h"

#include <QDir>

#include <QFile>
#include <QRegularExpression>
#include "app/editor/settings/places.h"
#include "app/editor/support/text.h"
#include "app/editor/view/icons.h"
#include "app/files/loading.h"
#include "core/game/game.h"
#include "core/game/level_text.h"
#include "core/game/properties.h"
#include "core/text/wording.h"

namespace tileproof::editor {

QString Library::manualPage(const QString& name) {
    static const QRegularExpression kPicture(R"(!\[[^\]]*\]\([^)]*\))");
    static const QRegularExpression kLink(R"(\[([^\]]*)\]\([^)]*\))");
    QFile page(":/docs/" + name + ".md");
    return page.open(QFile::ReadOnly) ? QString::fromUtf8(page.readAll()).remove(kPicture).replace(kLink, "\\1")
                                      : QString();
}

Library::Library(const Registry& games) : registry_(games) {
    std::vector<GameRow> rows;
    for (const auto& game : games.all()) {
        const GameSpec& spec = game->spec();
        rows.push_back(
            {toQt(spec.id), toQt(spec.name), spec.maxSide, {spec.usualSize.width, spec.usualSize.height}});
    }
    games_.setRows(std::move(rows));
}

ListOf<Library::LevelRow> Library::listOfLevels() {
    return {{"title", &LevelRow::title},
            {"game", &LevelRow::game},
            {"thumbnail", &LevelRow::thumbnail},
            {"levelText", &LevelRow::text}};
}

std::vector<Library::LevelRow> Library::levelsIn(const QStringList& folders, bool areTemplates) const {
    QFileInfoList files;
    for (const QString& folder : folders) files << QDir(bundledPath(folder)).entryInfoList({"*.level"});
    std::vector<LevelRow> rows;
    for (const QFileInfo& info : std::as_const(files)) {
        QFile file(info.filePath());
        auto level = readLevelText(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "", registry_);
        if (!level) continue;
        const QString title = toQt(level->property(key::kTitle));
        // What is made from a template is the user's own.
        if (areTemplates) level->removeProperty(key::kTitle);
        rows.push_back({title, toQt(level->game().spec().name), iconId(*level), toQt(writeLevelText(*level))});
    }
    return rows;
}

RowModel* Library::templates() {
    if (templates_.count() == 0) templates_.setRows(levelsIn({"templates"}, true));
    return &templates_;
}

RowModel* Library::ownGames() {
    if (ownGames_.count() > 0) return &ownGames_;
    std::vector<LevelRow> rows;
    for (const QFileInfo& file : QDir(bundledPath("../games")).entryInfoList({"*.txt"})) {
        const std::vector<files::Entry> entries = files::load(file.filePath(), registry_);
        const Result<Level>& last = entries.back().level;
        if (!last) continue;
        rows.push_back({entries.back().packTitle, toQt(counted(entries.size(), "level")),
                        iconId(ownLevels_.emplace_back(*last)), toQt(last->game().spec().source)});
    }
    ownGames_.setRows(std::move(rows));
    return &ownGames_;
}

RowModel* Library::samples() {
    if (samples_.count() > 0) return &samples_;
    QStringList folders{"."};
    for (const GameRow& game : games_.rows()) folders << game.id;
    samples_.setRows(levelsIn(folders, false));
    return &samples_;
}

}  // namespace tileproof::editor
