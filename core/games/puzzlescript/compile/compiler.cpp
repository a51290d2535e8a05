#include "core/games/puzzlescript/compile/compiler.h"

#include <fmt/format.h>

#include <algorithm>

#include <charconv>
#include <cmath>
#include "core/games/puzzlescript/compile/lowering.h"
#include "core/games/puzzlescript/source/colours.h"
#include "core/games/puzzlescript/source/parser.h"
#include "core/text/wording.h"

namespace tileproof::puzzlescript {
namespace {

constexpr int kMostRigidGroups = 30;

void readPrelude(Compiled& game, Messages& messages) {
    Program& program = game.program;
    program.runsRulesOnLevelStart = game.setting("run_rules_on_level_start") != nullptr;
    program.requiresPlayerMovement = game.setting("require_player_movement") != nullptr;
    program.hasAction = game.setting("noaction") == nullptr;
    program.hasUndo = game.setting("noundo") == nullptr;
    program.hasRestart = game.setting("norestart") == nullptr;
    if (const Token* const interval = game.setting("realtime_interval"))
        program.realTimeLine = interval->where.line;
    if (const Token* const palette = game.setting("color_palette");
        palette != nullptr && !isPalette(lowered(palette->text)))
        messages.error(
            palette->where,
            fmt::format("there is no palette {}; try arnecolors, or a number from 1 to 14", quote(palette->text)));
    for (const std::string_view key : {"background_color", "text_color"}) {
        const Token* const colour = game.setting(key);
        if (colour == nullptr) continue;
        const std::u32string characters = lowerCharacters(colour->text);
        if (colourLengthAt({characters, 0}) != characters.size())
            messages.warn(colour->where,
                          fmt::format("expected a colour such as red or #ff0000, not {}", quote(colour->text)));
    }
    for (const std::string_view key : {"flickscreen", "zoomscreen"}) {
        const Token* const size = game.setting(key);
        if (size == nullptr) continue;
        const std::vector<Snippet> sides = Snippet{size->text}.split("xX");
        if (sides.size() != 2 || !parseNumber(sides[0].text) || !parseNumber(sides[1].text))
            messages.warn(size->where, fmt::format("expected a size such as 12x9, not {}", quote(size->text)));
    }
}

void findPlayerAndBackground(Compiled& game, Messages& messages) {
    Program& program = game.program;
    const TextPosition top = game.syntax.objects.empty() ? game.syntax.end : game.syntax.objects.front().name.where;
    if (const auto player = game.names.findLast("player")) {
        program.player = game.names[*player].selection();
    } else {
        messages.error(top, "the game has no 'player'; add an object or a line of the legend with that name", 2);
    }
    const Meaning* const background = game.names.find("background");
    if (background == nullptr) {
        messages.error(top, "the game has no 'background'; add an object or a line of the legend with that name",
                       2);
    } else if (background->kind == Meaning::Kind::Aggregate) {
        messages.error(top, "'background' cannot be made with 'and'; use 'or'");
    } else {
        if (background->layer == kNoLayer)
            messages.error(top, "all the objects of 'background' must be in one layer");
        program.backgrounds = background->set;
        if (program.layerOf[background->members.front()] != kNoLayer)
            game.usualBackground = background->members.front();
    }
    if (!game.usualBackground && !program.layers.empty() && program.layers.front() != kEmptySet)
        game.usualBackground = program.sets.members(program.layers.front()).front();
}

void checkPrefixes(const RuleSyntax& syntax, Messages& messages) {
    if (syntax.joinsGroup && syntax.isRandom)
        messages.error(syntax.where, "only the first rule of a group can be 'random'");
    if (syntax.isLate && syntax.isRigid)
        messages.error(syntax.where, "a late rule moves nothing, so it cannot be 'rigid'");
    if (syntax.isRandom && syntax.isRigid)
        messages.error(syntax.where, "a rule cannot be both 'random' and 'rigid'");
}

void readRules(Compiled& game, Messages& messages) {
    Program& program = game.program;
    ExpansionBudget budget;
    // The group that a `+` joins has a part in each phase.
    std::array<bool, 2> isOpen{};
    for (const RuleSyntax& syntax : game.syntax.rules) {
        if (!syntax.joinsGroup) isOpen = {};
        if (syntax.joinsGroup && &syntax == game.syntax.rules.data())
            messages.error(syntax.where, "a '+' joins a rule to the one above, so the first rule cannot have it");
        checkPrefixes(syntax, messages);

        const std::size_t members = program.sets.totalMembers();
        std::vector<Rule> rules =
            lower(syntax, expand(syntax, game.names, budget, messages), game.names, program, messages);
        budget.spend(syntax.where, 0, static_cast<double>(program.sets.totalMembers() - members));
        if (rules.empty()) {
            messages.warn(syntax.where, "this rule can never match, and is ignored");
            continue;
        }
        Phase& phase = syntax.isLate ? program.late : program.early;
        if (!std::exchange(isOpen[syntax.isLate ? 1 : 0], true)) phase.push_back({.isRandom = syntax.isRandom});
        for (Rule& rule : rules) {
            rule.takesChance = rule.takesChance || phase.back().isRandom;
            phase.back().rules.push_back(std::move(rule));
        }
    }
    for (const Movement movement : kMovements)
        program.inputs[static_cast<int>(movement)] = inputRules(movement, program);
}

void numberRigidGroups(Phase& phase, Messages& messages) {
    int code = 0;
    for (Group& group : phase) {
        if (std::ranges::none_of(group.rules, &Rule::isRigid)) continue;
        group.rigidCode = ++code;
        if (code == kMostRigidGroups + 1) {
            messages.error({group.rules.front().line, 1},
                           fmt::format("a game may have at most {} groups of rigid rules; join some with '+'",
                                       kMostRigidGroups));
        }
    }
}

/// A loop has the groups that begin within it.
void closeLoop(Phase& phase, TextPosition opening, TextPosition closing, Messages& messages) {
    const auto lineOf = [](const Group& group) { return group.rules.front().line; };
    const auto first = std::ranges::lower_bound(phase, opening.line, {}, lineOf);
    const auto end = std::ranges::upper_bound(phase, closing.line, {}, lineOf);
    if (first < end) std::prev(end)->loopsTo = first - phase.begin();
    for (const auto& [next, mark] : {std::pair(first, opening), std::pair(end, closing)}) {
        if (next != phase.begin() && std::prev(next)->rules.back().line > mark.line)
            messages.error(mark, "a loop cannot start or end among rules that are joined with '+'");
    }
}

void readLoops(Compiled& game, Messages& messages) {
    const Token* open = nullptr;
    for (const Token& mark : game.syntax.loopMarks) {
        if (mark.text == "startloop") {
            if (open != nullptr) messages.error(mark.where, "loops cannot nest; put 'endloop' before this");
            open = &mark;
        } else if (open == nullptr) {
            messages.error(mark.where, "this 'endloop' has no 'startloop'");
        } else {
            for (Phase* const phase : {&game.program.early, &game.program.late})
                closeLoop(*phase, open->where, mark.where, messages);
            open = nullptr;
        }
    }
    if (open != nullptr) messages.error(open->where, "this 'startloop' has no 'endloop'");
}

void readWins(Compiled& game, Messages& messages) {
    const auto select = [&](const Token& name) -> Selection {
        if (const auto id = game.names.findLast(name.text)) return game.names[*id].selection();
        messages.error(name.where, notDefined(name.text), 2);
        return {};
    };
    for (const WinSyntax& win : game.syntax.wins) {
        using enum WinCondition::Quantifier;
        const std::string& word = win.quantifier.text;
        WinCondition& condition = game.program.wins.emplace_back(word == "all"  ? All
                                                                 : word == "no" ? No
                                                                                : Some,
                                                                 select(win.subject));
        if (!win.place.empty()) condition.place = select(win.place);
        if (word == "all" && win.place.empty())
            messages.error(win.quantifier.where, "'all' needs 'on', as in 'all target on crate'");
        if (win.subject.text == win.place.text)
            messages.warn(win.place.where, "an object is always on itself; name another");
    }
}

void checkSounds(const Compiled& game, Messages& messages) {
    for (const SoundSyntax& sound : game.syntax.sounds) {
        if (sound.object.empty()) continue;
        const Meaning* const meaning = game.names.find(sound.object.text);
        if (meaning == nullptr) {
            messages.error(sound.object.where, notDefined(sound.object.text));
        } else if (meaning->kind == Meaning::Kind::Aggregate) {
            messages.error(sound.object.where,
                           fmt::format("{} is made with 'and'; give the sound to one of its objects",
                                       quote(sound.object.text)));
        }
    }
}

}  // namespace

Compiled::Compiled(std::string source, Messages& messages)
    : text(std::move(source)),
      syntax(parse(text, messages)),
      lines(splitLines(text)),
      names(syntax, program, messages) {
    if (syntax.layers.empty())
        messages.fatal(syntax.end, "the game has no layers; list its objects under COLLISIONLAYERS");
    if (syntax.levels.empty()) messages.fatal(syntax.end, "the game has no levels; draw one under LEVELS");
    readPrelude(*this, messages);
    findPlayerAndBackground(*this, messages);
    readRules(*this, messages);
    numberRigidGroups(program.early, messages);
    readLoops(*this, messages);
    readWins(*this, messages);
    checkSounds(*this, messages);
}

const Token* Compiled::setting(std::string_view key) const {
    const auto found =
        std::ranges::find_if(syntax.prelude, [key](const SettingSyntax& one) { return one.key.text == key; });
    return found == syntax.prelude.end() ? nullptr : &found->value;
}

std::optional<int> Compiled::interval(std::string_view key) const {
    constexpr double kMostSeconds = 3600;
    const Token* const value = setting(key);
    double seconds = 0;
    if (value == nullptr) return std::nullopt;
    std::from_chars(value->text.data(), value->text.data() + value->text.size(), seconds);
    return seconds > 0 ? static_cast<int>(std::lround(1000 * std::min(seconds, kMostSeconds))) : 0;
}

std::string Compiled::spellingOf(const Token& token) const {
    const std::string_view rest = Line{lines[token.where.line - 1]}.originalFrom(token.where.column);
    const int length = static_cast<int>(lowerCharacters(token.text).size());
    return std::string(rest.substr(0, rest.size() - Line{{rest}}.originalFrom(length + 1).size()));
}

std::optional<std::string> Compiled::hexOfColour(std::string_view colour) const {
    const std::u32string characters = lowerCharacters(colour);
    Cursor cursor(characters, 0);
    const Token* const palette = setting("color_palette");
    return hexOf(cursor.take(colourLengthAt(cursor)).text, palette == nullptr ? "" : lowered(palette->text));
}

}  // namespace tileproof::puzzlescript
