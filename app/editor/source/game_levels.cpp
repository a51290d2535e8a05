#include "app/editor/source/game_levels.h"

#include "app/editor/support/text.h"
#include "core/game/level_text.h"
#include "core/games/puzzlescript/compile/compiler.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/write/writing.h"

namespace tileproof::editor {

GameLevels::GameLevels(Document& document) : document_(document) {
    connect(&document, &Document::levelChanged, this, &GameLevels::follow);
}

void GameLevels::follow() {
    const auto game = document_.hasSource() ? document_.level().game().shared_from_this() : nullptr;
    const bool isSameLevel = std::exchange(index_, index()) == index();
    if (game == game_ && isSameLevel) return;
    if (std::exchange(game_, game) != game) {
        file_.entries.clear();
        auto levels = game ? puzzlescript::readingOf(*game).levels : failure({});
        const QString title = game ? toQt(puzzlescript::settingOf(*game, "title")) : QString();
        for (auto& [where, level] : std::move(levels).value_or(std::vector<CollectedLevel>()))
            file_.entries.push_back(
                {.number = count() + 1, .where = where, .level = std::move(level), .packTitle = title});
    }
    emit changed();
}

const Level* GameLevels::levelAt(int index) const {
    if (index < 0 || index >= count()) return nullptr;
    if (index == this->index()) return &document_.level();
    const Result<Level>& level = file_.entries[index].level;
    return level ? &*level : nullptr;
}

QStringList GameLevels::messagesBefore(int index) const {
    if (!game_ || index < 0 || index > count()) return {};
    const puzzlescript::Syntax& syntax = puzzlescript::compiledOf(*game_).syntax;
    QStringList texts;
    for (const puzzlescript::Token& message :
         index < count() ? syntax.levels[index].messages : syntax.closingMessages)
        texts << toQt(message.text);
    return texts;
}

int GameLevels::lineOf(int index) const {
    if (!game_ || index < 0 || index > count()) return 1;
    const puzzlescript::Syntax& syntax = puzzlescript::compiledOf(*game_).syntax;
    const auto& messages = index < count() ? syntax.levels[index].messages : syntax.closingMessages;
    if (!messages.empty()) return messages.front().where.line;
    return index < count() ? syntax.levels[index].rows.front().where.line : syntax.end.line;
}

void GameLevels::add(const Level& level) {
    const auto change = [&](const Level& open) {
        const Result<Level> added = carriedOver(level, open.game());
        return added ? puzzlescript::sourceWithNewLevel(*added, open.number()) : std::unexpected(added.error());
    };
    document_.editSource(change, index() + 2, tr("Add a level"));
}

void GameLevels::remove() {
    if (count() < 2) return;
    const auto change = [](const Level& open) {
        return puzzlescript::sourceWithoutLevel(open.game(), open.number());
    };
    document_.editSource(change, index() + 1, tr("Remove a level"));
}

void GameLevels::move(int from, int to) {
    if (std::min(from, to) < 0 || std::max(from, to) >= count()) return;
    const int stroke = Document::newStroke();
    for (const int step = to > from ? 1 : -1; from != to; from += step) {
        const auto change = [=](const Level& open) {
            return puzzlescript::sourceWithLevelsSwapped(open.game(), std::min(from, from + step) + 1);
        };
        document_.editSource(change, from + step + 1, tr("Move a level"), stroke);
    }
}

}  // namespace tileproof::editor
