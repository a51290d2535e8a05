#include "c64/map_source.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tileproof::c64 {

std::string ca65Source(const MapData& data) {
    std::string text = fmt::format("; Tileproof map data, layout {}, for ca65.\n\n", kLayoutVersion);
    for (const Constant& constant : data.constants) text += fmt::format("{} = {}\n", constant.name, constant.value);
    for (const Block& block : data.blocks) {
        text += fmt::format("\n{}:{}{}\n", block.label, block.remark.empty() ? "" : " ; ", block.remark);
        for (std::span rest = block.bytes; !rest.empty();) {
            const auto line = rest.first(std::min(block.bytesPerLine, rest.size()));
            text += fmt::format("    .byte ${:02x}\n", fmt::join(line, ",$"));
            rest = rest.subspan(line.size());
        }
    }
    return text + "\nmap_end:\n";
}

}  // namespace tileproof::c64
