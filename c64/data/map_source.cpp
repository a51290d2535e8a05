#include "c64/data/map_source.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "c64/embedded.h"
#include "core/text/snippet.h"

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
    std::string text = fmt::format("{} {}, for {}.\n\n", dialect.comment, data.description, kAssemblers[index]);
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
    return text;
}

std::string unpackerSource(std::string_view prefix, Syntax syntax) {
    const Dialect& dialect = kDialects[static_cast<std::size_t>(syntax)];
    std::string text;
    for (const Snippet& line : splitLines(embeddedFile("data/unpacker.inc"))) {
        if (line.text.starts_with("map_") && line.text.contains(" = ")) text += dialect.constant;
        for (std::string_view rest = line.text; !rest.empty();) {
            const bool isPrefix = rest.starts_with("map_");
            text += isPrefix ? prefix : rest.starts_with(';') ? dialect.comment : rest.substr(0, 1);
            rest.remove_prefix(isPrefix ? 3 : 1);
        }
        text += '\n';
    }
    return text;
}

}  // namespace tileproof::c64
