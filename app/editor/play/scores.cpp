#include "app/editor/play/scores.h"

#include <QSettings>
#include <algorithm>

#include "app/editor/play/fingerprint.h"

namespace tileproof::editor {
namespace {

constexpr qsizetype kPlaces = 5;

QString keyOf(const Level& level) {
    return "scores/" + fingerprintOf(level);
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
