#pragma once

#include <map>

#include "c64/data/map_data.h"

namespace tileproof::c64 {

/// Finds room for a pack's parts below and above the memory that its tunes need. What does not fit still gets an
/// address, so that `used` can say by how much.
class PackMemory {
public:
    /// Both are within the pack's memory. Without tunes, `tunes` is empty and at its end.
    PackMemory(Addresses all, Addresses tunes)
        : all_(all), tunes_(tunes), lowerEnd_(all.first), upperEnd_(tunes.end) {}

    /// Gives its address.
    std::size_t place(Block block);
    /// The same, but parts that are alike are placed once.
    std::size_t share(std::string_view what, Bytes bytes);
    /// Gives a block that has been placed other bytes, of the same size.
    void fill(std::string_view label, const Bytes& bytes);
    /// Room that the file does not fill. Nothing may be placed afterwards.
    std::size_t reserve(std::size_t size);

    /// The most that could be reserved in one piece.
    [[nodiscard]] std::size_t room() const;
    [[nodiscard]] std::size_t used() const;
    [[nodiscard]] std::size_t end() const { return upperEnd_ > tunes_.first ? upperEnd_ : lowerEnd_; }
    [[nodiscard]] const MapData& lower() const { return lower_; }
    [[nodiscard]] const MapData& upper() const { return upper_; }

private:
    Addresses all_;
    Addresses tunes_;
    std::size_t lowerEnd_;
    std::size_t upperEnd_;
    MapData lower_;
    MapData upper_;
    std::map<std::string, std::size_t> shared_;
};

}  // namespace tileproof::c64
