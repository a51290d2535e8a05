#pragma once

// The streams that runtime/common/unpack.s reads.

#include <span>

#include "c64/platform.h"

namespace tileproof::c64 {

using Bits = std::vector<bool>;

/// A Huffman code for bytes, and for pairs of symbols that often come together.
struct StreamCode {
    /// As in a `Code` of runtime/common/pack.inc.
    Bytes counts;
    Bytes firsts;
    Bytes seconds;
    /// Each of the parts that it was made for, in it.
    std::vector<Bits> parts;
};

StreamCode codeFor(std::span<const Bytes> parts);

/// Highest bit first.
Bytes bytesOf(const Bits& bits);

}  // namespace tileproof::c64
