#pragma once

#include "app/files/formats/json/pack.h"
#include "app/files/loading.h"

namespace tileproof::files {

/// What is written to the path.
enum class Product : std::uint8_t {
    /// The levels, in the format that its extension names or, if it ends in a slash, as a C64 project.
    Levels,
    TileTemplate,
    Unpacker,
    /// A folder.
    CharPad
};

struct Export {
    QString path;
    Product product = Product::Levels;
    WriteOptions options;
    /// By their paths, the packs that are exported whole. The options must have the first's `c64`.
    std::vector<std::pair<QString, PackOutline>> packs;
    /// Without it, a file that would change and a folder that is not empty are refused, unless that is a C64
    /// project.
    bool mayReplace = true;
};

struct Exported {
    /// For each entry, what was lost of it, and its password if it has one.
    std::vector<Losses> losses;
    std::vector<std::string> passwords;
    /// What belongs to no one level.
    Losses general;
    /// Those, after the levels that are unsolvable: what `lossesAt` cannot foretell.
    Losses surprises;
    /// Those, and then each loss of the levels once.
    Losses warnings;
};

/// Writes the entries that were read. A failure changes nothing.
Result<Exported> exportTo(std::span<const Entry> entries, Export job);

/// What such an export would lose of one level. It is quick, and writes nothing.
Losses lossesAt(const QString& path, const Level& level);

/// Whether such an export needs a QGuiApplication.
bool needsFonts(const QString& path);

}  // namespace tileproof::files
