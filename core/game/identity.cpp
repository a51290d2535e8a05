#include "core/game/identity.h"

#include "core/game/game.h"
#include "core/game/level_text.h"
#include "core/game/properties.h"
#include "core/game/settings.h"

namespace tileproof {
namespace {

/// Seven bits a byte, lowest first, as most numbers here are small.
void appendNumber(std::string& bytes, std::size_t number) {
    for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
    bytes += static_cast<char>(number);
}

void appendText(std::string& bytes, std::string_view text) {
    appendNumber(bytes, text.size());
    bytes += text;
}

}  // namespace

std::string identityOf(const Level& level) {
    const GameSpec& spec = level.game().spec();
    std::string bytes;
    appendText(bytes, spec.id);
    appendText(bytes, spec.rules);
    appendNumber(bytes, level.size().width);
    appendNumber(bytes, level.size().height);
    appendNumber(bytes, level.listing().size());
    for (const ListingRow& row : level.listing()) appendText(bytes, row.text);
    return bytes + identityOf(level, Level(level.game(), level.size()));
}

std::string identityOf(const Level& position, const Level& start) {
    const GameSpec& spec = position.game().spec();
    std::string bytes;
    for (int layer = 0; layer < std::ssize(spec.layers); ++layer) {
        const std::vector<char>& marks = position.layer(layer).values();
        appendText(bytes, marks == start.layer(layer).values() ? "" : std::string_view(marks.data(), marks.size()));
    }
    for (const int count : inventoryOf(position)) appendNumber(bytes, count);
    for (std::size_t index = 0; index < spec.settings.size(); ++index)
        appendNumber(bytes, settingOf(position, index));
    for (const Actor& actor : position.actors()) {
        appendNumber(bytes, actor.type);
        appendNumber(bytes, position.size().indexOf(actor.cell));
    }
    return bytes;
}

std::string identityText(const Level& level) {
    const GameSpec& spec = level.game().spec();
    Level bare = level;
    bare.setComments({});
    for (const Property& property : level.properties()) bare.removeProperty(property.key);
    for (std::size_t index = 0; index < spec.settings.size(); ++index)
        setSetting(bare, index, settingOf(level, index));
    setInventory(bare, inventoryOf(level));
    return writeLevelText(bare) + spec.rules;
}

}  // namespace tileproof
