#pragma once

#include <unordered_map>

#include "core/games/puzzlescript/compile/program.h"
#include "core/games/puzzlescript/source/syntax.h"

namespace tileproof::puzzlescript {

/// An object's is its ObjectId.
using NameId = std::uint32_t;

struct Meaning {
    /// A property is any one of its members, and an aggregate is all of them.
    enum class Kind : std::uint8_t { Object, Property, Aggregate };

    std::string name;
    Kind kind = Kind::Object;
    /// In the order in which rules expand them.
    std::vector<ObjectId> members;
    SetId set = kEmptySet;
    /// The one layer that has all its members, if there is one.
    LayerId layer = kNoLayer;

    [[nodiscard]] Selection selection() const { return {set, kind == Kind::Aggregate}; }
};

/// What each name of a game stands for.
class Names {
public:
    /// Also gives the program its objects and layers.
    Names(const Syntax& syntax, Program& program, Messages& messages);

    const Meaning& operator[](NameId id) const { return meanings_[id]; }
    /// Null if it is not defined. Of two definitions, levels and layers take the first.
    [[nodiscard]] const Meaning* find(const std::string& name) const;
    /// Rules and win conditions take the last.
    [[nodiscard]] std::optional<NameId> findLast(const std::string& name) const;
    /// Also if its line has an error that leaves it undefined.
    [[nodiscard]] bool isInLegend(const std::string& name) const { return lineOf_.contains(name); }
    /// The names of one character that can be drawn, in the order of the source.
    [[nodiscard]] const std::vector<std::pair<char32_t, NameId>>& glyphs() const { return glyphs_; }

private:
    class Builder;

    std::vector<Meaning> meanings_;
    std::unordered_map<std::string, NameId> first_;
    std::unordered_map<std::string, NameId> last_;
    std::unordered_map<std::string, std::size_t> lineOf_;
    std::vector<std::pair<char32_t, NameId>> glyphs_;
};

/// The message for a name that is not defined.
std::string notDefined(const std::string& name);
/// The message for two names in one cell and layer.
std::string sharedLayer(const std::string& one, const std::string& other);

}  // namespace tileproof::puzzlescript
