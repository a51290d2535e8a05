#include "tests/support/puzzlescript_games.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/games/puzzlescript/game.h"

namespace tileproof::test {
namespace {

class RandomRules {
public:
    explicit RandomRules(Dice& dice) : dice_(dice) {}

    TinyGame game() {
        std::vector<std::string> rules(1 + dice_.below(5));
        for (std::string& line : rules) line = rule();
        if (oneIn(2)) rules.insert(placeIn(rules), "[ > player | ab ] -> [ > player | > ab ]");
        if (oneIn(8)) {
            rules.insert(placeIn(rules), "startloop");
            rules.emplace_back("endloop");
        }
        return {.rules = fmt::to_string(fmt::join(rules, "\n")),
                .level = level(),
                .wins = fmt::format("{} {} on {}", pick({"all", "all", "some", "some", "no"}),
                                    pick({"a", "b", "ab", "player", "d", "g"}), pick({"e", "e", "c", "cd"})),
                .prelude = fmt::format(
                    "(tileproof unique-by: {})\n{}", pick({"deeds", "deeds", "pieces", "steps"}),
                    pick({"", "", "", "run_rules_on_level_start", "require_player_movement", "noaction"})),
                .layers = pick({"e\nplayer, wall, a, b\nc, d", "e\nplayer, wall, a, b\nc, d",
                                "e, c\nplayer, wall, b\na, d", "a, b\ne\nplayer, wall\nc, d"})};
    }

private:
    struct Term {
        std::string modifier;
        std::string name;
    };
    using Cell = std::vector<Term>;

    bool oneIn(int count) { return dice_.below(count) == 0; }
    const char* pick(std::initializer_list<const char*> words) { return words.begin()[dice_.below(words.size())]; }
    std::vector<std::string>::iterator placeIn(std::vector<std::string>& lines) {
        return lines.begin() + dice_.below(lines.size());
    }

    std::string modifier(bool isOnLeft) {
        if (oneIn(2)) return "";
        if (isLate_) return pick({"", "", "no"});
        if (isOnLeft && oneIn(5)) return pick({"moving", "horizontal", "parallel", "perpendicular"});
        return pick({">", ">", ">", ">", "<", "^", "no", "no", "stationary", "action", "up"});
    }

    Cell cell(bool isOnLeft) {
        Cell terms(std::array{0, 1, 1, 1, 1, 2}[dice_.below(6)]);
        for (Term& term : terms) {
            term = {modifier(isOnLeft), isOnLeft && oneIn(4) ? pick({"ab", "cd"})
                                                             : pick({"a", "b", "c", "d", "e", "player", "player"})};
        }
        return terms;
    }

    Cell changed(Cell terms) {
        if (oneIn(2)) return cell(false);
        std::erase_if(terms, [](const Term& term) { return term.modifier == "no"; });
        for (Term& term : terms) term.modifier = oneIn(3) ? modifier(false) : term.modifier;
        return terms;
    }

    static std::string textOf(const Cell& terms) {
        std::string text;
        for (const Term& term : terms) text += fmt::format(" {} {}", term.modifier, term.name);
        return text;
    }

    void addBracket(std::string& left, std::string& right) {
        std::vector<Cell> cells(std::array{1, 2, 2, 3}[dice_.below(4)]);
        for (Cell& one : cells) one = cell(true);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const char* const mark = index == 0 ? "[" : oneIn(6) ? " | ... |" : " |";
            left += mark + textOf(cells[index]);
            right += mark + textOf(changed(cells[oneIn(5) ? dice_.below(cells.size()) : index]));
        }
        left += " ] ";
        right += " ] ";
    }

    std::string rule() {
        isLate_ = oneIn(4);
        std::string left;
        std::string right;
        for (int count = std::array{1, 1, 1, 1, 2, 2, 3}[dice_.below(7)]; count > 0; --count)
            addBracket(left, right);
        const std::string start = fmt::format("{} {}", oneIn(6) ? "+" : "",
                                              isLate_    ? "late"
                                              : oneIn(8) ? "rigid"
                                                         : "");
        const char* const direction = oneIn(3) ? pick({"up", "down", "left", "right", "horizontal"}) : "";
        const char* const command =
            oneIn(5) ? pick({"again", "again", "cancel", "win", "restart", "checkpoint"}) : "";
        return fmt::format("{} {} {}-> {}{}", start, direction, left, right, command);
    }

    /// Walls before the room move it across the end of a word.
    std::string level() {
        const Size size{2 + dice_.below(3), 2 + dice_.below(2)};
        const std::size_t walls = oneIn(4) ? (64 / size.height) - dice_.below(3) : 0;
        const Point player = dice_.cellOf(size);
        std::string rows;
        for (const Point cell : size.cells()) {
            if (cell.x == 0) rows += "\n" + std::string(walls, '#');
            rows += cell == player ? "p" : pick({".", ".", ".", ".", ".", "a", "b", "c", "d", "e", "e", "g", "#"});
        }
        return rows;
    }

    Dice& dice_;
    bool isLate_ = false;
};

}  // namespace

std::string TinyGame::source() const {
    std::string objects;
    for (const char* const name : {"Background .", "Player p", "Wall #", "A", "B", "C", "D", "E"})
        objects += fmt::format("{}\nred\n\n", name);
    return fmt::format(
        "{}\nOBJECTS\n{}LEGEND\nab = a or b\ncd = c or d\ng = a and e\nSOUNDS\nCOLLISIONLAYERS\nbackground\n{}\n"
        "RULES\n{}\nWINCONDITIONS\n{}\nLEVELS\n{}\n",
        prelude, objects, layers, rules, wins, level);
}

Level TinyGame::firstLevel() const {
    return levelsOfSource(source()).front();
}

std::vector<Level> levelsOfSource(const std::string& source) {
    const puzzlescript::Reading reading = puzzlescript::readSource(source);
    if (!reading.levels) throw std::runtime_error(reading.levels.error().message);
    std::vector<Level> levels;
    for (const CollectedLevel& collected : *reading.levels) {
        if (!collected.level) throw std::runtime_error(collected.level.error().message);
        levels.push_back(*collected.level);
    }
    return levels;
}

std::string boardOf(const Level& level) {
    std::string text;
    for (const Point cell : level.size().cells()) {
        std::vector<std::string> names;
        for (const Actor& actor : level.stackAt(cell)) names.push_back(level.game().spec().actors[actor.type].name);
        std::erase(names, "background");
        std::ranges::sort(names);
        if (!text.empty()) text += cell.x == 0 ? " / " : " ";
        text += names.empty() ? "." : fmt::to_string(fmt::join(names, "+"));
    }
    return text;
}

TinyGame randomGame(Dice& dice) {
    while (true) {
        TinyGame game = RandomRules(dice).game();
        if (std::ranges::none_of(puzzlescript::readSource(game.source()).messages, &puzzlescript::Message::isError))
            return game;
    }
}

}  // namespace tileproof::test
