#include "app/editor/library.h"

#include <QDir>
#include <QSize>

#include "app/editor/drawing/icons.h"
#include "app/editor/places.h"
#include "app/editor/text.h"
#include "app/files/formats.h"
#include "core/games/game_table.h"
#include "core/text/level_text.h"
#include "core/text/properties.h"

namespace tileproof::editor {
namespace {

QVariantList levelsIn(const QString& folder, bool areTemplates) {
    QVariantList list;
    for (const QFileInfo& info : QDir(bundledPath(folder)).entryInfoList({"*.level"})) {
        QFile file(info.filePath());
        auto level = readLevelText(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "");
        if (!level) continue;
        const QString title = toQt(level->property(key::kTitle));
        // What is made from a template is the user's own.
        if (areTemplates) level->removeProperty(key::kTitle);
        list << QVariantMap{{"title", title},
                            {"game", toQt(level->game().spec().name)},
                            {"picture", iconId(*level)},
                            {"text", toQt(writeLevelText(*level))}};
    }
    return list;
}

}  // namespace

QVariantList Library::games() {
    QVariantList list;
    for (const Game* const game : allGames()) {
        const GameSpec& spec = game->spec();
        list << QVariantMap{{"id", toQt(spec.id)},
                            {"name", toQt(spec.name)},
                            {"maxSide", spec.maxSide},
                            {"size", QSize(spec.usualSize.width, spec.usualSize.height)}};
    }
    return list;
}

QVariantList Library::templates() {
    return levelsIn("templates", true);
}

QVariantList Library::samples() {
    QVariantList list = levelsIn(".", false);
    for (const Game* const game : allGames()) list << levelsIn(toQt(game->spec().id), false);
    return list;
}

QStringList Library::openFilters() {
    QStringList patterns;
    for (const files::Format* const format : files::formatsFor(files::Access::Read)) {
        for (const QString& extension : format->extensions) patterns << "*." + extension;
    }
    return {tr("Levels, packs and collections (%1 *.gz)").arg(patterns.join(' ')), tr("All files (*)")};
}

}  // namespace tileproof::editor
