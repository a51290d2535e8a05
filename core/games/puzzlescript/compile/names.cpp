#include "core/games/puzzlescript/compile/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "core/games/puzzlescript/limits.h"
#include "core/games/puzzlescript/source/keywords.h"
#include "core/text/wording.h"

namespace tileproof::puzzlescript {

namespace {

using Kind = Meaning::Kind;

std::string inNoLayer(const std::string& name) {
    return fmt::format("{} is in no layer; add it to COLLISIONLAYERS", quote(name));
}

}  // namespace

class Names::Builder {
public:
    Builder(Names& names, const Syntax& syntax, Program& program, Messages& messages)
        : names_(names), syntax_(syntax), program_(program), messages_(messages), lines_(syntax.legend.size()) {}

    void build() {
        program_.sets = ObjectSets(syntax_.objects.size());
        for (const ObjectSyntax& object : syntax_.objects) {
            const auto id = static_cast<ObjectId>(names_.meanings_.size());
            define(object.name, add({object.name.text, Kind::Object, {id}}));
        }
        for (std::size_t index = 0; index < lines_.size(); ++index)
            names_.lineOf_.try_emplace(syntax_.legend[index].name.text, index);
        for (std::size_t index = 0; index < lines_.size(); ++index) readLegendLine(index);
        readLayers();
        for (Meaning& meaning : names_.meanings_) {
            const LayerId layer = program_.layerOf[meaning.members.front()];
            if (std::ranges::all_of(meaning.members, [&](ObjectId id) { return program_.layerOf[id] == layer; }))
                meaning.layer = layer;
        }
        for (std::size_t index = 0; index < lines_.size(); ++index) checkAggregate(index);
    }

private:
    struct LegendLine {
        bool isBegun = false;
        std::optional<NameId> id;
    };

    NameId add(Meaning meaning) {
        meaning.set = program_.sets.idOf(meaning.members);
        names_.meanings_.push_back(std::move(meaning));
        return static_cast<NameId>(names_.meanings_.size() - 1);
    }

    void define(const Token& name, NameId id) {
        names_.last_[name.text] = id;
        if (!names_.first_.try_emplace(name.text, id).second) return;
        const std::u32string characters = lowerCharacters(name.text);
        if (characters.size() == 1 && names_[id].kind != Kind::Property)
            names_.glyphs_.emplace_back(characters[0], id);
    }

    void readLegendLine(std::size_t index) {
        const LegendSyntax& line = syntax_.legend[index];
        const std::string name = quote(line.name.text);
        if (names_.first_.contains(line.name.text))
            messages_.error(line.name.where, fmt::format("{} is defined already; choose another name", name));
        if (isKeyword(line.name.text) && line.name.text.size() > 1)
            messages_.warn(line.name.where, fmt::format("{} is a keyword; choose another name", name));
        if (const auto id = meaningOfLine(index)) define(line.name, *id);
    }

    /// Each step ahead is an error, so their limit bounds the depth.
    std::optional<NameId> meaningOfPart(const Token& part, const Token& whole) {
        if (part.text == whole.text) {
            messages_.error(part.where, fmt::format("{} cannot be defined by itself", quote(part.text)));
            return std::nullopt;
        }
        if (const auto known = names_.first_.find(part.text); known != names_.first_.end()) return known->second;
        const auto later = names_.lineOf_.find(part.text);
        if (later == names_.lineOf_.end()) {
            messages_.error(part.where, notDefined(part.text));
            return std::nullopt;
        }
        messages_.error(part.where, fmt::format("{} must be defined above this line", quote(part.text)));
        return meaningOfLine(later->second);
    }

    std::optional<NameId> meaningOfLine(std::size_t index) {
        if (std::exchange(lines_[index].isBegun, true)) return lines_[index].id;
        const LegendSyntax& line = syntax_.legend[index];
        Meaning meaning{line.name.text, line.join == LegendSyntax::Join::And ? Kind::Aggregate : Kind::Property};
        std::set<std::string_view> seen;
        bool isWhole = true;
        for (const Token& part : line.parts) {
            if (!seen.insert(part.text).second)
                messages_.warn(part.where, fmt::format("{} is on this line twice", quote(part.text)));
            const auto id = meaningOfPart(part, line.name);
            isWhole = isWhole && id;
            if (!id) continue;
            if (line.join == LegendSyntax::Join::Synonym) {
                if (names_[*id].kind == Kind::Object) return lines_[index].id = id;
                meaning.kind = names_[*id].kind;
            }
            addMembers(names_[*id], part, meaning);
        }
        if (!isWhole || meaning.members.empty()) return std::nullopt;
        if (meaning.kind == Kind::Property) keepLastOfEach(meaning.members);
        return lines_[index].id = add(std::move(meaning));
    }

    void addMembers(const Meaning& part, const Token& token, Meaning& whole) {
        if (part.kind != Kind::Object && part.kind != whole.kind) {
            return messages_.error(token.where,
                                   fmt::format("{} is made with '{}', so it cannot be in a line with '{}'",
                                               quote(token.text), part.kind == Kind::Property ? "or" : "and",
                                               part.kind == Kind::Property ? "and" : "or"));
        }
        countMembers(part, token);
        std::ranges::copy(part.members, std::back_inserter(whole.members));
    }

    void countMembers(const Meaning& meaning, const Token& token) {
        if ((members_ += meaning.members.size()) > kMostLegendMembers)
            reject(token.where, fmt::format("the legend and the layers may list at most {} in all",
                                            counted(kMostLegendMembers, "object")));
    }

    /// As of two equal rules the last stays.
    void keepLastOfEach(std::vector<ObjectId>& members) const {
        ObjectBits seen = program_.sets.none();
        std::vector<ObjectId> kept;
        for (const ObjectId id : std::views::reverse(members)) {
            if (!seen.has(id)) kept.push_back(id);
            seen.add(id);
        }
        members.assign(kept.rbegin(), kept.rend());
    }

    void readLayers() {
        program_.layerOf.assign(syntax_.objects.size(), kNoLayer);
        for (std::size_t layer = 0; layer < syntax_.layers.size(); ++layer) {
            const std::vector<Token>& tokens = syntax_.layers[layer];
            const auto background = std::ranges::find(tokens, "background", &Token::text);
            if (background != tokens.end() && tokens.size() > 1)
                messages_.error(background->where, "give the background a layer of its own");
            for (const Token& token : tokens) putInLayer(token, static_cast<LayerId>(layer));
        }
        std::vector<ObjectBits> members(syntax_.layers.size(), program_.sets.none());
        for (std::size_t object = 0; object < syntax_.objects.size(); ++object) {
            const Token& name = syntax_.objects[object].name;
            if (program_.layerOf[object] == kNoLayer) {
                messages_.error(name.where, inNoLayer(name.text));
            } else {
                members[program_.layerOf[object]].add(static_cast<ObjectId>(object));
            }
        }
        for (const ObjectBits& bits : members) program_.layers.push_back(program_.sets.idOf(bits));
    }

    void putInLayer(const Token& token, LayerId layer) {
        const Meaning* const meaning = names_.find(token.text);
        if (meaning == nullptr) return messages_.error(token.where, notDefined(token.text));
        if (meaning->kind == Kind::Aggregate) {
            return messages_.error(
                token.where,
                fmt::format("{} is made with 'and', so its objects need a layer each", quote(token.text)));
        }
        countMembers(*meaning, token);
        std::optional<ObjectId> repeated;
        for (const ObjectId object : meaning->members) {
            if (std::exchange(program_.layerOf[object], layer) != kNoLayer) repeated = object;
        }
        if (repeated)
            messages_.warn(token.where, fmt::format("{} is listed twice in the layers; the last place counts",
                                                    quote(names_[*repeated].name)));
    }

    void checkAggregate(std::size_t index) {
        const std::optional<NameId> id = lines_[index].id;
        if (!id || syntax_.legend[index].join != LegendSyntax::Join::And) return;
        std::map<LayerId, ObjectId> taken;
        const TextPosition where = syntax_.legend[index].name.where;
        for (const ObjectId object : names_[*id].members) {
            const auto [earlier, isFree] = taken.try_emplace(program_.layerOf[object], object);
            if (earlier->first == kNoLayer) {
                messages_.error(where, inNoLayer(names_[object].name));
            } else if (!isFree) {
                messages_.error(where, sharedLayer(names_[earlier->second].name, names_[object].name));
            }
        }
    }

    Names& names_;
    const Syntax& syntax_;
    Program& program_;
    Messages& messages_;
    std::vector<LegendLine> lines_;
    std::size_t members_ = 0;
};

Names::Names(const Syntax& syntax, Program& program, Messages& messages) {
    Builder(*this, syntax, program, messages).build();
}

const Meaning* Names::find(const std::string& name) const {
    const auto found = first_.find(name);
    return found == first_.end() ? nullptr : &meanings_[found->second];
}

std::optional<NameId> Names::findLast(const std::string& name) const {
    const auto found = last_.find(name);
    return found == last_.end() ? std::nullopt : std::optional(found->second);
}

std::string sharedLayer(const std::string& one, const std::string& other) {
    if (one == other) return fmt::format("one cell cannot hold {} twice", quote(one));
    return fmt::format("{} and {} share a layer, so one cell cannot hold both", quote(one), quote(other));
}

std::string notDefined(const std::string& name) {
    return unknownWord(name, "is not defined; add it to OBJECTS or LEGEND, or mend its spelling");
}

}  // namespace tileproof::puzzlescript
