#include "c64/data/run_length.h"

#include <algorithm>

namespace tileproof::c64 {

Bytes runLengthCoded(std::span<const std::uint8_t> bytes) {
    constexpr std::size_t kRun = 128;
    Bytes coded;
    // The place of the command that counts plain bytes, while more can join it.
    std::size_t count = SIZE_MAX;
    while (!bytes.empty()) {
        std::size_t run = 1;
        while (run < std::min(kRun, bytes.size()) && bytes[run] == bytes[0]) ++run;
        // Two alike are not worth breaking off plain bytes for.
        if (run >= (count == SIZE_MAX ? 2U : 3U)) {
            coded.push_back(low(kRun + run - 1));
            count = SIZE_MAX;
        } else {
            run = 1;
            if (count == SIZE_MAX) {
                count = coded.size();
                coded.push_back(0);
            }
            if (++coded[count] == kRun - 1) count = SIZE_MAX;
        }
        coded.push_back(bytes[0]);
        bytes = bytes.subspan(run);
    }
    coded.push_back(0);
    return coded;
}

}  // namespace tileproof::c64
