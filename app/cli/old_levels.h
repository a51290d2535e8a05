#pragma once

// For `check --against OLD`: which level of OLD each level once was.

#include <map>

#include "app/cli/arguments.h"
#include "app/files/loading.h"

namespace tileproof::cli {

class OldLevels {
public:
    struct Match {
        Level level;
        bool isSameMap = false;
    };

    /// Levels are paired by their maps, then by their titles, and then by their places. So a level that is added or
    /// moved is not taken for another. Fails with a whole message if OLD has no level that can be read.
    static Result<OldLevels> read(const Arguments& arguments);

    /// Null for a new level.
    [[nodiscard]] const Match* matchOf(const files::Entry& entry) const;

private:
    /// By the file and the number of the level as it is now.
    std::map<std::pair<QString, int>, Match> matches_;
};

}  // namespace tileproof::cli
