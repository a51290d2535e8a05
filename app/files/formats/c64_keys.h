#pragma once

#include <QString>
#include <algorithm>
#include <array>
#include <map>

namespace tileproof::files {

/// What a pack, one of its sections or the command line chooses for the C64, by name. A switch is "true" or
/// "false".
using C64Keys = std::map<QString, QString>;

/// A key under "c64" in a pack. It is also an option of `export`.
struct C64Key {
    enum class Kind : std::uint8_t { File, Text, Switch };

    const char* name;
    Kind kind;
    /// Whether it is for a game, and not for map data.
    bool isForGame;
    /// What its value is called in the help.
    const char* value;
    const char* help;
};

inline constexpr std::array<C64Key, 13> kC64Keys{{
    {"picture", C64Key::Kind::File, true, "FILE", "A title picture: a PNG or a Koala file"},
    {"tiles", C64Key::Kind::File, true, "FILE", "A tile sheet, painted over that of --template"},
    {"font", C64Key::Kind::File, true, "FILE", "A raw character set"},
    {"tune", C64Key::Kind::File, true, "FILE", "A .sid file"},
    {"ending", C64Key::Kind::Text, true, "TEXT", "What is shown after the last level"},
    {"unlock", C64Key::Kind::Switch, true, "", "Open a section's levels one by one, as each is won"},
    {"load-address", C64Key::Kind::Text, false, "A", "Start map data with this address"},
    {"syntax", C64Key::Kind::Text, false, "WORD",
     "The assembler that .inc is for: ca65, ACME, 64tass or KickAssembler"},
    {"prefix", C64Key::Kind::Text, false, "NAME", "What the labels start with (default: map)"},
    {"numbers", C64Key::Kind::File, false, "FILE", "A table of your own numbers for tiles and actors"},
    {"order", C64Key::Kind::Text, false, "WORD", "The order of a layer's cells: rows or columns"},
    {"rle", C64Key::Kind::Switch, false, "", "Run-length code the layers"},
    {"layer", C64Key::Kind::Text, false, "NAME", "Only this layer, with no header; also 'actors' or 'all'"},
}};

/// Null if there is none of that name.
inline const C64Key* findC64Key(const QString& name) {
    const auto* const found = std::ranges::find_if(kC64Keys, [&](const C64Key& key) { return name == key.name; });
    return found == kC64Keys.end() ? nullptr : found;
}

/// Empty if it is not set.
inline QString valueOf(const C64Keys& keys, const QString& name) {
    return keys.contains(name) ? keys.at(name) : QString();
}

/// What a pack adds to the levels of a C64 export. Its paths are ready to open.
struct C64Options {
    QString author;
    QString about;
    C64Keys keys;
    /// By the section's name.
    std::map<QString, C64Keys> sections;

    bool operator==(const C64Options&) const = default;
};

}  // namespace tileproof::files
