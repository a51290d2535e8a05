// A game's source with other levels. All above the levels stays as it is, but for new lines in the legend.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/game/game.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/levels.h"
#include "core/text/wording.h"

namespace tileproof::puzzlescript {
namespace {

using Stack = std::vector<ObjectId>;

bool keepsCommentOpen(std::string_view value) {
    int depth = 0;
    for (const char character : value) {
        depth += character == '(' ? 1 : character == ')' ? -1 : 0;
        if (depth < 0) return false;
    }
    return depth == 0;
}

class SourceWriter {
public:
    explicit SourceWriter(const Game& game)
        : game_(game), compiled_(compiledOf(game)), lines_(splitLines(compiled_.text)) {
        for (const auto& [glyph, name] : compiled_.names.glyphs()) {
            if (glyph != '=') glyphs_.try_emplace(stackOf(compiled_, compiled_.names[name]), toUtf8({&glyph, 1}));
        }
    }

    std::string write(std::span<const Level> levels) {
        const std::vector<LevelSyntax>& written = compiled_.syntax.levels;
        if (std::ranges::equal(levels, written, [this](const Level& level, const LevelSyntax& syntax) {
                return reread(syntax) == level;
            }))
            return compiled_.text;
        std::vector<std::string> below;
        for (const Level& level : levels) {
            below.emplace_back();
            addKeys(level, below);
            addRows(level, below);
        }
        std::vector<std::string> lines;
        for (const Snippet& line : std::span(lines_).first(compiled_.syntax.levelsHeadingEnd)) {
            lines.emplace_back(line.text);
            if (line.where.line == compiled_.syntax.legendEnd)
                std::ranges::move(newLegend_, std::back_inserter(lines));
        }
        std::ranges::move(below, std::back_inserter(lines));
        const std::string_view ending = compiled_.text.contains("\r\n") ? "\r\n" : "\n";
        return fmt::format("{}{}", fmt::join(lines, ending), ending);
    }

private:
    [[nodiscard]] std::optional<Level> reread(const LevelSyntax& syntax) const {
        Messages ignored;
        const auto level = attempt([&] { return readLevel(game_, syntax, ignored); });
        return level ? std::optional(*level) : std::nullopt;
    }

    /// Those that differ from the game's defaults.
    void addKeys(const Level& level, std::vector<std::string>& lines) const {
        std::map<std::string_view, std::string_view> defaults;
        for (const SettingSyntax& key : compiled_.syntax.defaultKeys) defaults[key.key.text] = key.value.text;
        for (const Property& property : level.properties()) {
            const auto usual = defaults.extract(property.key);
            if (usual && usual.mapped() == property.value) continue;
            if (!keepsCommentOpen(property.key + property.value))
                reject({}, fmt::format("the value of {} would end its comment early; match its round brackets",
                                       quote(property.key)));
            lines.push_back(fmt::format("(tileproof {}: {})", property.key, property.value));
        }
        for (const auto& [key, value] : defaults) {
            if (!value.empty()) lines.push_back(fmt::format("(tileproof {}:)", key));
        }
    }

    /// The source's own rows, if the level is one of its levels and unchanged.
    [[nodiscard]] const LevelSyntax* originalOf(const Level& level) const {
        const std::vector<LevelSyntax>& written = compiled_.syntax.levels;
        const int line = level.actors().empty() ? 0 : level.actors().front().origin.line;
        const auto found = std::ranges::lower_bound(
            written, line, {}, [](const LevelSyntax& one) { return one.rows.front().where.line; });
        if (found == written.end()) return nullptr;
        const auto original = reread(*found);
        return original && original->size() == level.size() && original->actors() == level.actors() ? &*found
                                                                                                    : nullptr;
    }

    void addRows(const Level& level, std::vector<std::string>& lines) {
        if (const LevelSyntax* const original = originalOf(level)) {
            for (const RowSyntax& row : original->rows) {
                const std::string_view text = Line{lines_[row.where.line - 1]}.originalFrom(row.where.column);
                lines.emplace_back(trim(text.substr(0, text.find('('))));
            }
            return;
        }
        const std::optional<ObjectId> filler = fillerOf(level);
        // The first cell shows which background fills the others.
        const bool mustShowFiller =
            filler != compiled_.usualBackground || std::ranges::any_of(level.actors(), [&](const Actor& actor) {
                return isOnBackgroundLayer(actor.type) && actor.type != filler;
            });
        for (const Point cell : level.size().cells()) {
            if (cell.x == 0) lines.emplace_back();
            Stack stack;
            for (const Actor& actor : level.stackAt(cell)) stack.push_back(actor.type);
            lines.back() += glyphOf(std::move(stack), mustShowFiller && cell == Point() ? std::nullopt : filler);
        }
    }

    [[nodiscard]] bool isOnBackgroundLayer(ObjectId object) const {
        const std::vector<LayerId>& layerOf = compiled_.program.layerOf;
        return compiled_.usualBackground && layerOf[object] == layerOf[*compiled_.usualBackground];
    }

    [[nodiscard]] std::optional<ObjectId> fillerOf(const Level& level) const {
        for (const Actor& actor : level.stackAt({})) {
            if (isOnBackgroundLayer(actor.type)) return actor.type;
        }
        return compiled_.usualBackground;
    }

    /// The filler may be left out of it.
    const std::string& glyphOf(Stack stack, std::optional<ObjectId> filler) {
        if (stack.empty() && filler) stack = {*filler};
        if (const auto found = glyphs_.find(stack); found != glyphs_.end()) return found->second;
        if (filler && stack.size() > 1) std::erase(stack, *filler);
        const auto [found, isNew] = glyphs_.try_emplace(stack);
        if (!isNew) return found->second;
        if (compiled_.syntax.legendEnd == 0 || stack.empty())
            reject({}, "the game needs a LEGEND and a background, so that this level can be drawn");
        std::vector<std::string_view> names;
        for (const ObjectId object : stack) names.push_back(compiled_.names[object].name);
        found->second = freeGlyph();
        newLegend_.push_back(fmt::format("{} = {}", found->second, fmt::join(names, " and ")));
        return found->second;
    }

    /// After the plain ones come Chinese characters, which have no letter case and are many.
    std::string freeGlyph() {
        constexpr std::u32string_view kPlain = U"abcdefghijklmnopqrstuwxyz0123456789@*%$&!?~:;";
        constexpr char32_t kFirstIdeograph = 0x4E00;
        while (true) {
            const std::size_t index = glyphsTried_++;
            const auto glyph =
                static_cast<char32_t>(index < kPlain.size() ? kPlain[index] : kFirstIdeograph + index);
            if (std::string name = toUtf8({&glyph, 1}); compiled_.names.find(name) == nullptr) return name;
        }
    }

    const Game& game_;
    const Compiled& compiled_;
    std::vector<Snippet> lines_;
    std::map<Stack, std::string> glyphs_;
    std::vector<std::string> newLegend_;
    std::size_t glyphsTried_ = 0;
};

}  // namespace

Result<std::string> writeSource(std::span<const Level> levels) {
    const Game& game = levels.front().game();
    if (game.spec().id != kId)
        return failure(fmt::format("a {} level has no PuzzleScript source", game.spec().name));
    if (!std::ranges::all_of(levels, [&](const Level& level) { return level.game() == game; }))
        return failure("these levels are of different games; export each game on its own");
    return attempt([&] { return SourceWriter(game).write(levels); });
}

}  // namespace tileproof::puzzlescript
