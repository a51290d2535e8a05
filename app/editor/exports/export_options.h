#pragma once

#include "app/editor/tabs/open_pack.h"

namespace tileproof::editor {

/// The title, and the choices for the C64 that the current tab's pack makes.
files::WriteOptions exportOptionsOf(const OpenPack& pack);
/// The same, for the current tab's level alone, with the art and tune of its section.
files::WriteOptions levelOptionsOf(const OpenPack& pack);

}  // namespace tileproof::editor
