#include "c64/game/stream_code.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <map>
#include <numeric>
#include <optional>
#include <utility>

namespace tileproof::c64 {
namespace {

constexpr std::size_t kMostSymbols = 256;
/// MOST_DEPTH in unpack.s.
constexpr int kMostDepth = 16;
/// What a symbol adds to the code's tables.
constexpr double kSymbolBits = 16;

struct Symbol {
    /// A byte, if `second` is the symbol itself.
    std::uint8_t first = 0;
    std::uint8_t second = 0;
    /// The most symbols that wait while it is expanded.
    int depth = 0;
};

using Counts = std::vector<int>;

double weightOf(double count) {
    return count > 0 ? count * std::log2(count) : 0;
}

/// The parts as symbols, which get fewer as pairs are made.
class Pairing {
public:
    explicit Pairing(std::span<const Bytes> bytes) : parts(bytes.begin(), bytes.end()) {
        std::map<std::uint8_t, std::uint8_t> known;
        for (Bytes& part : parts) {
            for (std::uint8_t& byte : part) {
                const auto [found, isNew] = known.try_emplace(byte, low(symbols.size()));
                if (isNew) symbols.push_back({byte, found->second});
                byte = found->second;
            }
        }
        while (symbols.size() < kMostSymbols) {
            const std::optional<Symbol> pair = bestPair();
            if (!pair) break;
            add(*pair);
        }
    }

    [[nodiscard]] Counts counts() const {
        Counts found(symbols.size());
        for (const Bytes& part : parts) {
            for (const std::uint8_t symbol : part) ++found[symbol];
        }
        return found;
    }

    std::vector<Bytes> parts;
    std::vector<Symbol> symbols;

private:
    [[nodiscard]] Counts pairCounts() const {
        Counts found(symbols.size() * symbols.size());
        for (const Bytes& part : parts) {
            for (std::size_t place = 1; place < part.size(); ++place) {
                ++found[(part[place - 1] * symbols.size()) + part[place]];
                // Three alike make only one pair.
                if (place + 1 < part.size() && part[place - 1] == part[place] && part[place] == part[place + 1])
                    ++place;
            }
        }
        return found;
    }

    /// The one that saves most bits, by the entropy before and after.
    [[nodiscard]] std::optional<Symbol> bestPair() const {
        const Counts single = counts();
        const Counts paired = pairCounts();
        const double all = std::reduce(single.begin(), single.end(), 0.0);
        // No code is shorter than a bit, so a symbol that is most of the text costs more than its entropy.
        const auto waste = [all](double count) { return std::max(0.0, 1 + std::log2(count / all)); };
        std::optional<Symbol> best;
        double most = kSymbolBits;
        for (std::size_t index = 0; index < paired.size(); ++index) {
            const std::size_t first = index / symbols.size();
            const std::size_t second = index % symbols.size();
            const double both = paired[index];
            if (both < 2) continue;
            const int depth = std::max(symbols[first].depth + 1, symbols[second].depth);
            const auto loss = [&](std::size_t symbol, double taken) {
                return weightOf(single[symbol]) - weightOf(single[symbol] - taken);
            };
            const double saved =
                weightOf(all) - weightOf(all - both) + weightOf(both) -
                (first == second ? loss(first, 2 * both) : loss(first, both) + loss(second, both)) +
                (both * (waste(single[first]) + waste(single[second])));
            if (saved <= most || depth > kMostDepth) continue;
            most = saved;
            best = Symbol{low(first), low(second), depth};
        }
        return best;
    }

    void add(Symbol pair) {
        for (Bytes& part : parts) {
            std::size_t kept = 0;
            for (std::size_t place = 0; place < part.size(); ++place) {
                const bool isPair =
                    place + 1 < part.size() && part[place] == pair.first && part[place + 1] == pair.second;
                part[kept++] = isPair ? low(symbols.size()) : part[place];
                if (isPair) ++place;
            }
            part.resize(kept);
        }
        symbols.push_back(pair);
    }
};

/// By Huffman's method; 0 for a symbol that is only ever in pairs.
Counts codeLengths(const Counts& counts) {
    Counts lengths(counts.size());
    std::multimap<int, std::vector<std::size_t>> trees;
    for (std::size_t symbol = 0; symbol < counts.size(); ++symbol) {
        if (counts[symbol] > 0) trees.insert({counts[symbol], {symbol}});
    }
    if (trees.size() == 1) lengths[trees.begin()->second.front()] = 1;
    while (trees.size() > 1) {
        auto one = trees.extract(trees.begin());
        const auto other = trees.extract(trees.begin());
        one.key() += other.key();
        std::ranges::copy(other.mapped(), std::back_inserter(one.mapped()));
        for (const std::size_t symbol : one.mapped()) ++lengths[symbol];
        trees.insert(std::move(one));
    }
    // A byte cannot count 256 of one length.
    if (std::cmp_equal(std::ranges::count(lengths, 8), kMostSymbols))
        std::ranges::copy(Counts{7, 9, 9}, lengths.begin());
    return lengths;
}

}  // namespace

StreamCode codeFor(std::span<const Bytes> parts) {
    const Pairing pairing(parts);
    const Counts lengths = codeLengths(pairing.counts());
    std::vector<std::size_t> order(lengths.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t symbol) { return lengths[symbol] == 0 ? INT_MAX : lengths[symbol]; });
    Bytes placeOf(order.size());
    for (std::size_t place = 0; place < order.size(); ++place) placeOf[order[place]] = low(place);

    StreamCode code;
    std::vector<std::uint64_t> words(order.size());
    std::uint64_t next = 0;
    for (const std::size_t symbol : order) {
        const Symbol& meaning = pairing.symbols[symbol];
        code.firsts.push_back(meaning.second == symbol ? meaning.first : placeOf[meaning.first]);
        code.seconds.push_back(placeOf[meaning.second]);
        if (lengths[symbol] == 0) continue;
        for (; std::ssize(code.counts) < lengths[symbol]; next *= 2) code.counts.push_back(0);
        ++code.counts.back();
        words[symbol] = next++;
    }
    for (const Bytes& part : pairing.parts) {
        Bits& bits = code.parts.emplace_back();
        for (const std::uint8_t symbol : part) {
            for (int bit = lengths[symbol]; bit-- > 0;) bits.push_back((words[symbol] >> bit & 1U) != 0);
        }
    }
    return code;
}

Bytes bytesOf(const Bits& bits) {
    Bytes bytes((bits.size() + 7) / 8);
    for (std::size_t index = 0; index < bits.size(); ++index)
        bytes[index / 8] |= low(bits[index] ? 0x80U >> index % 8 : 0);
    return bytes;
}

}  // namespace tileproof::c64
