#include "app/editor/play/scores.h"

#include <QCryptographicHash>
#include <QSettings>
#include <algorithm>

#include "core/game/game.h"
#include "core/text/level_text.h"
#include "core/text/settings.h"

namespace tileproof::editor {
namespace {

constexpr qsizetype kPlaces = 5;

QString keyOf(const Level& level) {
    Level bare = level;
    bare.setComments({});
    for (const Property& property : level.properties()) bare.removeProperty(property.key);
    for (std::size_t index = 0; index < level.game().spec().settings.size(); ++index)
        setSetting(bare, index, settingOf(level, index));
    return "scores/" +
           QCryptographicHash::hash(QByteArray::fromStdString(writeLevelText(bare)), QCryptographicHash::Sha256)
               .toHex();
}

}  // namespace

QList<int> bestScoresOf(const Level& level) {
    QList<int> scores;
    for (const QString& score : QSettings().value(keyOf(level)).toStringList()) scores << score.toInt();
    return scores;
}

QList<int> recordScore(const Level& level, int score) {
    QList<int> scores = bestScoresOf(level);
    scores.insert(std::ranges::upper_bound(scores, score), score);
    scores.resize(std::min(scores.size(), kPlaces));
    QStringList texts;
    for (const int kept : std::as_const(scores)) texts << QString::number(kept);
    QSettings().setValue(keyOf(level), texts);
    return scores;
}

}  // namespace tileproof::editor
