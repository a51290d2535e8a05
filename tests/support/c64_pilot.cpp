#include "tests/support/c64_pilot.h"

#include <algorithm>

#include "core/games/skirmish/moves.h"
#include "core/games/slinkers/moves.h"

namespace tileproof::test {
namespace {

const QStringList kWays{"UP", "RIGHT", "DOWN", "LEFT"};

class Pilot {
public:
    Pilot(const Level& level, Controls controls)
        : level_(level), session_(level.game().play().session(level)), hasKeys_(controls == Controls::Keyboard) {}

    QStringList fly(std::string_view moves) {
        cursor_ = cellOfWalker(0);
        for (const WrittenMove& written : level_.game().text().readMoves({moves})) {
            const std::string_view game = level_.game().spec().id;
            if (game == "sokoban" || level_.game().spec().needsItsFile)
                presses_ << kWays.value(written.move, hasKeys_ ? "X" : "FIRE");
            if (game == "slinkers") enterSlinkers(written.move);
            if (game == "skirmish") enterSkirmish(skirmish::orderOf(written.move));
            session_->play(written.move);
        }
        return presses_;
    }

private:
    [[nodiscard]] std::optional<Point> findWalker(int walker) const {
        for (const Figure& figure : session_->scene().figures) {
            if (figure.walker == walker) return figure.place.cell;
        }
        return std::nullopt;
    }

    [[nodiscard]] Point cellOfWalker(int walker) const { return findWalker(walker).value_or(cursor_); }

    void fireAt(Point cell) {
        presses_ << QStringList(std::abs(cell.x - cursor_.x), cell.x > cursor_.x ? "RIGHT" : "LEFT")
                 << QStringList(std::abs(cell.y - cursor_.y), cell.y > cursor_.y ? "DOWN" : "UP") << "FIRE";
        cursor_ = cell;
    }

    /// By its key, or else by its place in the menu.
    void command(const QString& key, std::ptrdiff_t place) {
        presses_ << (hasKeys_ ? QStringList{key}
                              : QStringList{"FIRE"} + QStringList(place, "RIGHT") + QStringList{"FIRE"});
    }

    void enterSlinkers(Move move) {
        using namespace slinkers;
        const std::vector<int> tools = session_->scene().tools;
        const auto kindsBefore = [&](int code) {
            return code - std::count(tools.begin(), tools.begin() + code, 0);
        };
        if (isToolUse(move)) {
            command(QString::number(kindsBefore(toolOf(move)) + 1), kindsBefore(toolOf(move)));
            cursor_ = cellOfWalker(walker_);
            fireAt(targetOf(move));
            return;
        }
        for (; walker_ != std::max(numberOf(move), 1) - 1; walker_ = (walker_ + 1) % level_.countOf(typeOf({})))
            command("N", kindsBefore(tool::kCount));
        presses_ << kWays[indexOf(directionOf(move))];
    }

    /// A unit stays selected while it lives, with the cursor on it.
    void enterSkirmish(const skirmish::Order& order) {
        using skirmish::Verb;
        if (selected_ >= 0) cursor_ = cellOfWalker(selected_);
        if (!findWalker(selected_)) selected_ = -1;
        int wanted = 0;
        while (order.verb != Verb::Wait && findWalker(wanted) != order.from) ++wanted;
        if (order.verb == Verb::Wait && selected_ < 0) {
            // The menu opens on the selected unit, and would select any other.
            while (!findWalker(wanted)) ++wanted;
        } else if (order.verb == Verb::Wait) {
            wanted = selected_;
        }
        select(wanted);
        if (order.verb == Verb::Wait || order.verb == Verb::Defend) {
            command(order.verb == Verb::Wait ? "P" : "G", order.verb == Verb::Wait ? 0 : 1);
        } else {
            fireAt(order.to);
        }
    }

    void select(int unit) {
        if (unit == selected_) return;
        if (hasKeys_) {
            presses_ << QString::number(unit + 1);
        } else {
            // With a unit selected, fire on its neighbour might heal. Deselect comes before hint, if there is one,
            // and the four other items that all games share.
            if (selected_ >= 0)
                presses_ << "FIRE" << QStringList(level_.property("hint").empty() ? 5 : 6, "LEFT") << "FIRE";
            fireAt(cellOfWalker(unit));
        }
        selected_ = unit;
        cursor_ = cellOfWalker(unit);
    }

    const Level& level_;
    std::unique_ptr<Session> session_;
    bool hasKeys_;
    QStringList presses_;
    Point cursor_;
    int walker_ = 0;
    int selected_ = -1;
};

}  // namespace

QStringList pressesFor(const Level& level, std::string_view moves, Controls controls) {
    return Pilot(level, controls).fly(moves);
}

}  // namespace tileproof::test
