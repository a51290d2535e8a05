#pragma once

#include <QLockFile>
#include <memory>

#include "app/editor/recovery/drafts.h"

namespace tileproof::editor {

/// The lock of a recovery file is held by the editor that writes it, or else by the one that offers it.
/// Null if another editor has it, or the folder cannot be written.
std::unique_ptr<QLockFile> lockRecoveryFile(const QString& path);

/// A recovery file that another editor wrote.
struct RecoveryFile {
    /// Says that its drafts have been recovered or given up, so that they are not offered again. The file is
    /// removed, unless its editor may still be running or a draft is unreadable. Gives a remark if it is set aside.
    [[nodiscard]] QString dismiss(const Registry& games) const;

    QString path;
    std::vector<Draft> drafts;
    /// Null if we cannot tell whether its editor is still running, as when that is on another computer.
    std::unique_ptr<QLockFile> lock;
    /// That other computer's name, if it is known.
    QString host;
};

struct RecoveryFolder {
    /// The newest first.
    std::vector<RecoveryFile> files;
    /// A sentence for each file that could not be read.
    QStringList remarks;
};

/// Leaves out the files of editors that are running on this computer. Damaged files are set aside.
RecoveryFolder readRecoveryFolder(const QString& folder);

}  // namespace tileproof::editor
