#include "c64/map_source.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tileproof::c64 {
namespace {

struct Dialect {
    std::string_view comment;
    std::string_view constant;
    std::string_view bytes;
};

/// By Syntax.
constexpr std::array<Dialect, 4> kDialects{
    {{";", "", ".byte"}, {";", "", "!byte"}, {";", "", ".byte"}, {"//", ".label ", ".byte"}}};

}  // namespace

std::string sourceOf(const MapData& data, Syntax syntax) {
    const auto index = static_cast<std::size_t>(syntax);
    const Dialect& dialect = kDialects[index];
    std::string text = fmt::format("{} Tileproof map data, layout {}, for {}.\n\n", dialect.comment, kLayoutVersion,
                                   kAssemblers[index]);
    for (const Constant& constant : data.constants)
        text += fmt::format("{}{} = {}\n", dialect.constant, constant.name, constant.value);
    for (const Block& block : data.blocks) {
        text += fmt::format("\n{}:", block.label);
        text += block.remark.empty() ? "\n" : fmt::format(" {} {}\n", dialect.comment, block.remark);
        for (std::span rest = block.bytes; !rest.empty();) {
            const auto line = rest.first(std::min(block.bytesPerLine, rest.size()));
            text += fmt::format("    {} ${:02x}\n", dialect.bytes, fmt::join(line, ",$"));
            rest = rest.subspan(line.size());
        }
    }
    return text + "\nmap_end:\n";
}

}  // namespace tileproof::c64
