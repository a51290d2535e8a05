#pragma once

// Where the program's own files are, and those that it keeps for the user.

#include <QString>

namespace tileproof::editor {

/// In the folder of bundled levels, which is at the same place beside the programs when built and when installed.
QString bundledPath(const QString& relative);
/// In the user's data folder, which is made if need be.
QString userDataPath(const QString& relative);

}  // namespace tileproof::editor
