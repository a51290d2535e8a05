#include "c64/game/packing.h"

#include <algorithm>
#include <utility>

namespace tileproof::c64 {
namespace {

constexpr std::size_t kMostPlain = 127;
constexpr std::size_t kShortestCopy = 2;
constexpr std::size_t kLongestCopy = 65;
constexpr std::size_t kNear = 256;
constexpr std::size_t kNearCopy = 128;
constexpr std::size_t kFarCopy = 192;

struct Command {
    /// Of it and all that follow.
    std::size_t cost = 0;
    std::size_t length = 0;
    /// 0 for plain bytes.
    std::size_t distance = 0;
};

/// For each place, the last before it that starts with the same two bytes, or -1.
std::vector<int> earlierPairs(std::span<const std::uint8_t> bytes) {
    std::vector<int> last(0x10000, -1);
    std::vector<int> earlier(bytes.size(), -1);
    for (int place = 0; place + 1 < std::ssize(bytes); ++place)
        earlier[place] = std::exchange(last[(bytes[place] * 256) + bytes[place + 1]], place);
    return earlier;
}

/// The best command at each place, worked out from the end.
std::vector<Command> plan(std::span<const std::uint8_t> bytes) {
    const std::vector<int> earlier = earlierPairs(bytes);
    std::vector<Command> best(bytes.size() + 1);
    for (std::size_t place = bytes.size(); place-- > 0;) {
        const auto consider = [&](std::size_t cost, std::size_t length, std::size_t distance) {
            cost += best[place + length].cost;
            if (best[place].length == 0 || cost < best[place].cost) best[place] = {cost, length, distance};
        };
        const std::size_t left = bytes.size() - place;
        for (std::size_t length = 1; length <= std::min(kMostPlain, left); ++length)
            consider(1 + length, length, 0);
        // Nearer copies cost no more, so a further one counts only for what it adds.
        const std::size_t most = std::min(kLongestCopy, left);
        std::size_t reached = kShortestCopy - 1;
        for (int from = earlier[place]; from >= 0 && reached < most; from = earlier[from]) {
            std::size_t same = 0;
            while (same < most && bytes[from + same] == bytes[place + same]) ++same;
            while (reached < same) consider(place - from <= kNear ? 2 : 3, ++reached, place - from);
        }
    }
    return best;
}

}  // namespace

Bytes packed(std::span<const std::uint8_t> bytes) {
    const std::vector<Command> commands = plan(bytes);
    Bytes result;
    for (std::size_t place = 0; place < bytes.size(); place += commands[place].length) {
        const auto [cost, length, distance] = commands[place];
        if (distance == 0) {
            result.push_back(low(length));
            std::ranges::copy(bytes.subspan(place, length), std::back_inserter(result));
            continue;
        }
        result.push_back(low((distance <= kNear ? kNearCopy : kFarCopy) + length - kShortestCopy));
        result.push_back(low(-distance));
        if (distance > kNear) result.push_back(high(-distance));
    }
    result.push_back(0);
    return result;
}

}  // namespace tileproof::c64
