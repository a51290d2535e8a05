#include "app/editor/document/source_text.h"

#include <algorithm>
#include <set>

#include "app/files/formats/byte_escapes.h"
#include "core/game/game.h"
#include "core/games/puzzlescript/write/writing.h"

namespace tileproof::editor {
namespace {

constexpr const char* kStandIn = R"(OBJECTS
Background .
black

Player
white

LEGEND
SOUNDS
COLLISIONLAYERS
Background
Player
RULES
WINCONDITIONS
LEVELS
.
)";

bool hasSameKeys(const Level& one, const Level& other) {
    return std::ranges::is_permutation(one.properties(), other.properties());
}

}  // namespace

QString textOfBytes(std::string_view bytes) {
    return QString::fromStdString(files::escapeBytes(bytes));
}

std::string bytesOfText(const QString& text) {
    return files::unescapeBytes(text.toStdString());
}

Result<QString> sourceOf(const Level& level) {
    const auto bytes = puzzlescript::sourceWith(level);
    if (!bytes) return std::unexpected(bytes.error());
    return textOfBytes(*bytes);
}

const puzzlescript::Reading& readingOfSource(const QString& text) {
    static std::optional<std::pair<QString, puzzlescript::Reading>> last;
    if (!last || last->first != text) last.emplace(text, puzzlescript::readSource(bytesOfText(text)));
    return last->second;
}

Result<Level> levelOfSource(const QString& text, int number) {
    const auto& levels = readingOfSource(text).levels;
    if (!levels) return std::unexpected(levels.error());
    return (*levels)[std::clamp(number, 1, static_cast<int>(levels->size())) - 1].level;
}

Result<Level> levelOfTypedSource(const QString& text, int number, const Game& inForce) {
    std::multiset<std::string> known;
    for (const puzzlescript::Message& message : puzzlescript::readingOf(inForce).messages)
        known.insert(message.message);
    for (const puzzlescript::Message& message : readingOfSource(text).messages) {
        if (message.isError && !known.extract(message.message)) return failure(message.message, message.where);
    }
    return levelOfSource(text, number);
}

Result<Level> levelBeside(const Level& level, int number) {
    const Result<QString> text = sourceOf(level);
    if (!text) return std::unexpected(text.error());
    const Result<Level> again = levelOfSource(*text, level.number());
    if (!again || again->size() != level.size() || again->actors() != level.actors() || !hasSameKeys(*again, level))
        return failure(
            "the source would not give this level back as it is; undo the last edit, or move the comments that "
            "stand among its rows");
    return levelOfSource(*text, number);
}

Level standInLevel() {
    return *levelOfSource(kStandIn, 1);
}

std::optional<QString> merged(const QString& base, const QString& ours, const QString& theirs) {
    if (theirs == base) return ours;
    const qsizetype head = std::ranges::mismatch(base, ours).in1 - base.begin();
    const qsizetype longest = std::min(base.size(), ours.size()) - head;
    const qsizetype tail =
        std::mismatch(base.rbegin(), base.rbegin() + longest, ours.rbegin()).first - base.rbegin();

    // Our change goes where `theirs` has the stretch that it replaces. More of the text round it is taken in until
    // only one place has it.
    for (qsizetype context = 2; context < 4 * base.size(); context *= 2) {
        const qsizetype from = std::max<qsizetype>(0, head - context);
        const qsizetype kept = std::max<qsizetype>(0, tail - context);
        const QString stretch = base.mid(from, base.size() - kept - from);
        const qsizetype at = theirs.indexOf(stretch);
        if (at < 0) break;
        if (at == theirs.lastIndexOf(stretch) && base.indexOf(stretch) == base.lastIndexOf(stretch))
            return QString(theirs).replace(at, stretch.size(), ours.mid(from, ours.size() - kept - from));
    }
    return std::nullopt;
}

}  // namespace tileproof::editor
