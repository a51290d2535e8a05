// Reads any bytes as a file whose extension is $TILEPROOF_FUZZ_EXTENSION, and writes what was read in each format.

#include <algorithm>

#include "app/files/saving.h"
#include "app/games/built_in.h"
#include "core/game/game.h"
#include "core/game/level_text.h"
#include "core/game/properties.h"
#include "tests/fuzz/property.h"

using namespace tileproof;
using fuzz::require;

namespace {

const QString kName = "a." + qEnvironmentVariable("TILEPROOF_FUZZ_EXTENSION");

Result<files::Contents> read(const QString& name, const QByteArray& bytes) {
    const auto format = files::formatOfContent(name, bytes);
    require(format.has_value(), "the extension is one that is read", name.toStdString());
    static const Registry kGames = builtInGames();
    return attempt([&] { return (*format)->read({bytes, kGames}); });
}

void checkFault(const Diagnostic& fault) {
    require(fault.where.line > 0 && fault.where.column > 0, "a fault has a place", fault.message);
    require(QByteArrayView(fault.message).isValidUtf8(), "a message is UTF-8", fault.message);
}

/// Nothing if the format refuses the level.
std::optional<Level> passedThrough(const QString& name, const Level& level) {
    const auto bytes = files::encode(name, {&level, 1});
    if (!bytes) return std::nullopt;
    const auto contents = read(name, *bytes);
    require(contents && contents->levels.size() == 1 && contents->levels.front().level,
            "what is written as " + name.toStdString() + " can be read", bytes->toStdString());
    return *contents->levels.front().level;
}

/// A comment may move, as the line that it stood by may not be written.
Level withSortedComments(Level level) {
    std::vector<Comment> comments;
    for (const Comment& comment : level.comments()) comments.push_back({std::string(trim(comment.text))});
    std::ranges::sort(comments, {}, &Comment::text);
    level.setComments(std::move(comments));
    return level;
}

void checkLevel(const QString& name, const Level& level) {
    // This also reads Colony's script.
    const bool isUtf8 = QByteArrayView(writeLevelText(level)).isValidUtf8();
    for (const Problem& problem : level.game().play().problems(level))
        require(!isUtf8 || QByteArrayView(problem.text).isValidUtf8(), "a problem cuts no character", problem.text);

    require(passedThrough("a.json", level) == level, "JSON loses nothing");
    const auto native = passedThrough("a.level", level);
    require(native && withSortedComments(*native) == withSortedComments(level), "a .level loses nothing");
    if (name == "a.level" || name == "a.json") return;
    if (const auto own = passedThrough(name, level)) {
        require(own->actors().size() == level.actors().size(), "its own format keeps a level's actors");
        require(passedThrough(name, *own) == own, "its own format changes a level once at most");
    }
}

/// The edit may be refused, but what is written must hold it.
void checkEditInPlace(const QByteArray& bytes, std::size_t index, Level level) {
    const auto replace = (*files::formatOfContent(kName, bytes))->replace;
    if (replace == nullptr) return;
    level.setProperty(key::kTitle, level.property(key::kTitle).empty() ? "New" : "");
    level.setProperty(key::kAuthor, "N\u00e9w \u5009");
    level.game().editing().erase(level, {level.size().width / 2, level.size().height / 2});
    std::vector<Comment> comments = level.comments();
    // An .slc would refuse every edit with a comment.
    if (kName != "a.slc") comments.push_back({" new"});
    level.setComments({comments.begin() + std::ssize(comments) / 3, comments.end()});
    const auto edited = replace(bytes, index, level);
    if (!edited) return;
    // A save is refused, too, if the file would then read as another format.
    if (*files::formatOfContent(kName, *edited) != *files::formatOfContent(kName, bytes)) return;
    const auto contents = read(kName, *edited);
    const bool isThere = contents && index < contents->levels.size() && contents->levels[index].level;
    require(isThere && contents->levels[index].level->property(key::kAuthor) == level.property(key::kAuthor),
            "an edit is saved in place", edited->toStdString());
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const auto contents = read(kName, bytes);
    if (!contents) {
        checkFault(contents.error());
        return 0;
    }
    for (const auto& [where, level] : contents->levels)
        level ? checkLevel(kName, *level) : checkFault(level.error());
    const std::size_t middle = contents->levels.size() / 2;
    if (!contents->levels.empty() && contents->levels[middle].level)
        checkEditInPlace(bytes, middle, *contents->levels[middle].level);
    return 0;
}
