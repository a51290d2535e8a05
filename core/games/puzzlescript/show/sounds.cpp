#include "core/games/puzzlescript/show/sounds.h"

#include <algorithm>

namespace tileproof::puzzlescript {
namespace {

/// A number too long to read keeps its end, which says what kind of sound it is.
Sound soundOf(const SoundSyntax& sound) {
    constexpr std::size_t kMostDigits = 8;
    const std::string_view digits = sound.seed.text;
    return parseNumber(digits.substr(digits.size() - std::min(digits.size(), kMostDigits))).value_or(0);
}

bool isFor(const SoundSyntax& sound, Movement movement) {
    constexpr std::array<std::string_view, 4> kNames{"up", "down", "left", "right"};
    if (movement == Movement::Action) return sound.event.text == "action";
    const auto names = [&](const Token& word) {
        return word.text == kNames[static_cast<int>(movement)] || word.text == "orthogonal" ||
               word.text == (isHorizontal(movement) ? "horizontal" : "vertical");
    };
    return sound.event.text != "action" &&
           (sound.directions.empty() || std::ranges::any_of(sound.directions, names));
}

bool isHeard(const SoundSyntax& sound, const ObjectBits& objects, const TurnRecord& turn) {
    if (sound.event.text == "create") return turn.created.meets(objects);
    if (sound.event.text == "destroy") return turn.destroyed.meets(objects);
    return std::ranges::any_of(turn.movers, [&](const Mover& mover) {
        return objects.has(mover.object) && mover.isBlocked == (sound.event.text == "cantmove") &&
               isFor(sound, mover.movement);
    });
}

}  // namespace

std::vector<Sound> soundsOf(const Compiled& game, std::string_view event) {
    std::vector<Sound> sounds;
    for (const SoundSyntax& sound : game.syntax.sounds) {
        if (sound.object.empty() && sound.event.text == event) sounds = {soundOf(sound)};
    }
    return sounds;
}

std::vector<Sound> soundsOf(const Compiled& game, const TurnRecord& turn) {
    std::set<Sound> sounds;
    for (const int line : turn.lines) {
        for (const Token& command : ruleAt(game, line).commands) {
            for (const Sound sound : soundsOf(game, command.text)) sounds.insert(sound);
        }
    }
    for (const SoundSyntax& sound : game.syntax.sounds) {
        const Meaning* const meaning = game.names.find(sound.object.text);
        if (!turn.isTakenBack && meaning != nullptr && isHeard(sound, game.program.sets.bits(meaning->set), turn))
            sounds.insert(soundOf(sound));
    }
    return {sounds.begin(), sounds.end()};
}

const RuleSyntax& ruleAt(const Compiled& game, int line) {
    return *std::ranges::lower_bound(game.syntax.rules, line, {},
                                     [](const RuleSyntax& rule) { return rule.where.line; });
}

}  // namespace tileproof::puzzlescript
