#pragma once

// These write the open pack's draft, and link the tabs of its levels to their new places.

#include "app/editor/tabs/open_pack.h"

namespace tileproof::editor {

/// Each level that is in no file gets one beside the pack, named after its title. No file is written over but the
/// pack's.
Result<void> writePackDraft(OpenPack& pack, Tabs& tabs, const QString& path);

/// `written` is the draft that the file has now. Its members that are left out keep their levels, so that Undo can
/// bring them back.
Result<void> writeCollectionDraft(OpenPack& pack, Tabs& tabs, const PackDraft& written);

}  // namespace tileproof::editor
