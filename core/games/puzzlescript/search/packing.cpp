#include "core/games/puzzlescript/search/packing.h"

#include <stdexcept>

#include "core/games/puzzlescript/search/families.h"

namespace tileproof::puzzlescript {
namespace {

using Planes = std::vector<const BitPlane*>;

/// A wrong key would be a wrong verdict.
[[noreturn]] void failToPack() {
    throw std::logic_error("a board has what the analysis of its level ruled out");
}

template <class Visit>
void forEachOpenCell(const BitPlane& plane, const Reach& reach, Visit visit) {
    Cells open = reach.may(plane.id);
    open.remove(reach.must(plane.id));
    forEachBit(open.words(), visit);
}

struct Candidate {
    Planes planes;
    /// The most that there are of them, beyond those that are always there.
    int count = 0;
    std::size_t bits = 0;
};

Candidate candidateOf(Planes planes, const Reach& reach, std::span<const Board* const> boards) {
    Candidate candidate{std::move(planes)};
    std::size_t places = 0;
    for (const Board* const board : boards) {
        int count = 0;
        places = 0;
        for (const BitPlane* const plane : candidate.planes) {
            forEachOpenCell(*plane, reach, [&](std::size_t cell) {
                ++places;
                count += board->has(static_cast<int>(cell), static_cast<ObjectId>(plane->id)) ? 1 : 0;
            });
        }
        candidate.count = std::max(candidate.count, count);
    }
    candidate.bits = std::size_t{bitsFor(places)} * candidate.count;
    return candidate;
}

/// Keeps as many of the shortest lists as make the layer's part of the key shortest.
void chooseLists(std::vector<Candidate>& candidates, const Planes& layer, const Reach& reach) {
    std::ranges::sort(candidates, {},
                      [](const Candidate& one) { return std::pair(one.bits, one.planes.front()->id); });
    std::vector<std::size_t> choices(reach.size().area());
    std::size_t bits = 0;
    const auto count = [&](const Planes& planes, int change) {
        for (const BitPlane* const plane : planes) {
            forEachOpenCell(*plane, reach, [&](std::size_t cell) {
                bits -= bitsFor(choices[cell]);
                bits += bitsFor(choices[cell] += change);
            });
        }
    };
    count(layer, 1);
    std::pair<std::size_t, std::size_t> best{bits, 0};
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        count(candidates[index].planes, -1);
        bits += candidates[index].bits;
        best = std::min(best, {bits, index + 1});
    }
    candidates.resize(best.second);
}

}  // namespace

Packing::Packing(const BitProgram& program, PlaneRules& rules, const Reach& reach,
                 std::span<const Board* const> boards)
    : program_(program), codes_(program.objectWords * kWordBits) {
    const Families families(rules, reach);
    std::map<LayerId, Planes> layers;
    for (const BitPlane& plane : program.changingPlanes()) layers[reach.layerOf(plane.id)].push_back(&plane);
    for (auto& [layer, planes] : layers) {
        if (reach.isCrowded(layer)) {
            for (const BitPlane* const plane : planes) addByCell({plane}, reach);
            continue;
        }
        std::map<ObjectId, Planes> bounded;
        for (const BitPlane* const plane : planes) {
            if (const auto family = families.boundedFamilyOf(static_cast<ObjectId>(plane->id)))
                bounded[*family].push_back(plane);
        }
        std::vector<Candidate> candidates;
        for (auto& [family, members] : bounded)
            candidates.push_back(candidateOf(std::move(members), reach, boards));
        chooseLists(candidates, planes, reach);
        for (const Candidate& list : candidates) {
            addByList(list.planes, list.count, reach);
            for (const BitPlane* const plane : list.planes) std::erase(planes, plane);
        }
        addByCell(planes, reach);
    }
}

/// For the meanings from `first` on.
Packing::Field Packing::addField(std::uint32_t first) {
    const unsigned width = bitsFor(meanings_.size() - first);
    if ((bits_ % kWordBits) + width > kWordBits) bits_ += kWordBits - (bits_ % kWordBits);
    const Field field{bits_, width, first};
    fields_.resize(bits_ += width, field);
    return field;
}

void Packing::addByCell(const Planes& planes, const Reach& reach) {
    for (const BitPlane* const plane : planes) {
        for (std::size_t word = 0; word < program_.planeWords; ++word) cellWords_.push_back(plane->word + word);
    }
    for (int cell = 0; !planes.empty() && cell < program_.size.area(); ++cell) {
        const auto first = static_cast<std::uint32_t>(meanings_.size());
        for (const BitPlane* const plane : planes) {
            if (reach.may(plane->id).has(cell) && !reach.must(plane->id).has(cell))
                meanings_.push_back(static_cast<std::uint32_t>((plane->word * kWordBits) + cell));
        }
        const Field field = addField(first);
        for (std::uint32_t index = first; index < meanings_.size(); ++index)
            codes_[meanings_[index]] = {field.position, index - first + 1};
    }
}

void Packing::addByList(const Planes& planes, int count, const Reach& reach) {
    List& list = lists_.emplace_back();
    const auto first = static_cast<std::uint32_t>(meanings_.size());
    for (const BitPlane* const plane : planes) {
        for (std::size_t word = 0; word < program_.planeWords; ++word)
            list.planeWords.push_back(plane->word + word);
        forEachOpenCell(*plane, reach, [&](std::size_t cell) {
            meanings_.push_back(static_cast<std::uint32_t>((plane->word * kWordBits) + cell));
            codes_[meanings_.back()].value = static_cast<std::uint32_t>(meanings_.size()) - first;
        });
    }
    for (int index = 0; index < count; ++index) list.fields.push_back(addField(first));
}

std::size_t Packing::bytes() const {
    return (codes_.size() * sizeof(Code)) + (2 * meanings_.size() * sizeof(std::uint32_t)) +
           (2 * fields_.size() * sizeof(Field));
}

void Packing::repack(std::span<const Word> before, std::span<const Word> after, Word* key) const {
    for (const std::size_t word : cellWords_) {
        forEachBit(before[word] ^ after[word], word, [&](std::size_t bit) {
            const Code code = codes_[bit];
            if (code.value == 0) failToPack();
            key[code.position / kWordBits] ^= Word{code.value} << (code.position % kWordBits);
        });
    }
    for (const List& list : lists_) {
        Word changes = 0;
        for (const std::size_t word : list.planeWords) changes |= before[word] ^ after[word];
        if (changes != 0) packList(list, after, key);
    }
}

void Packing::packList(const List& list, std::span<const Word> planes, Word* key) const {
    const Field* field = list.fields.data();
    const Field* const end = field + list.fields.size();
    const auto write = [&](Word value) {
        Word& word = key[field->position / kWordBits];
        word = (word & ~field->mask()) | (value << (field->position % kWordBits));
        ++field;
    };
    for (const std::size_t word : list.planeWords) {
        forEachBit(planes[word] ^ program_.fixedRow[word], word, [&](std::size_t bit) {
            if (field == end || codes_[bit].value == 0) failToPack();
            write(codes_[bit].value);
        });
    }
    while (field != end) write(0);
}

void Packing::unpack(const Word* before, const Word* after, std::span<Word> planes) const {
    for (std::size_t word = 0; word < words(); ++word) {
        for (Word changes = before[word] ^ after[word]; changes != 0;) {
            const Field& field = fields_[(word * kWordBits) + std::countr_zero(changes)];
            changes &= ~field.mask();
            for (const Word value : {field.read(before), field.read(after)}) {
                if (value == 0) continue;
                const std::uint32_t bit = meanings_[field.first + value - 1];
                planes[bit / kWordBits] ^= bitIn(bit);
            }
        }
    }
}

}  // namespace tileproof::puzzlescript
