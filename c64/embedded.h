#pragma once

#include <span>
#include <string_view>

namespace tileproof::c64 {

struct File {
    std::string_view path;
    std::string_view bytes;
};

/// The files of c64/runtime and, as built/GAME.prg and built/GAME.lbl, what the build made of them.
std::span<const File> embeddedFiles();

}  // namespace tileproof::c64
