#pragma once

#include <algorithm>
#include <span>
#include <string_view>

namespace tileproof::c64 {

struct File {
    std::string_view path;
    std::string_view bytes;
};

/// The files of c64/runtime and, as built/GAME.prg and built/GAME.lbl, what the build made of them.
std::span<const File> embeddedFiles();

/// There must be one of that path.
inline std::string_view embeddedFile(std::string_view path) {
    return std::ranges::find(embeddedFiles(), path, &File::path)->bytes;
}

}  // namespace tileproof::c64
