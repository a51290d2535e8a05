#pragma once

#include <string>
#include <string_view>

namespace tileproof::c64 {

/// A 35-track 1541 disk that holds one program. The disk and the file are named after the title.
std::string diskImage(std::string_view title, std::string_view prg);

}  // namespace tileproof::c64
