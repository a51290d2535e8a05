#include "app/files/exports/losses.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/game/game.h"
#include "core/text/wording.h"

namespace tileproof::files {
namespace {

bool hasSameCells(const Level& one, const Level& other) {
    for (int layer = 0; layer < std::ssize(one.game().spec().layers); ++layer) {
        if (one.layer(layer) != other.layer(layer)) return false;
    }
    return one.actors() == other.actors();
}

/// A comment that has only moved is not lost.
bool keepsComments(const Level& level, const Level& read) {
    std::set<std::string_view> kept{""};
    for (const Comment& comment : read.comments()) kept.insert(trim(comment.text));
    return std::ranges::all_of(level.comments(),
                               [&](const Comment& comment) { return kept.contains(trim(comment.text)); });
}

Losses differences(const Level& level, const Level& read) {
    Losses losses;
    if (level == read) return losses;
    if (level.size() != read.size()) {
        losses.emplace_back("bare floor round the board is not kept");
    } else if (!hasSameCells(level, read)) {
        losses.emplace_back("some cells are changed");
    }
    if (level.listing() != read.listing()) losses.emplace_back("the script or cards are changed");
    for (const Property& property : level.properties()) {
        const std::string_view kept = read.property(property.key);
        if (kept == property.value) continue;
        losses.push_back(kept.empty() ? keyLost(property.key)
                                      : fmt::format("the key {} is changed", quote(property.key)));
    }
    if (!keepsComments(level, read)) losses.emplace_back(kCommentsLost);
    return losses;
}

Losses unreadable(const Diagnostic& fault) {
    return {"it will not open again here: " + fault.message};
}

Result<Contents> readBack(const Format& format, const QByteArray& written, std::span<const Level> levels) {
    Registry games;
    for (const Level& level : levels) games.add(level.game().shared_from_this());
    return attempt([&] {
        Contents contents = format.read({written, games});
        if (contents.levels.size() != levels.size()) reject({}, "its levels would not be told apart");
        return contents;
    });
}

Losses lossesOnReading(const Level& level, const CollectedLevel& read) {
    return read.level ? differences(level, *read.level) : unreadable(read.level.error());
}

}  // namespace

std::string keyLost(std::string_view key) {
    return fmt::format("the key {} is not kept", quote(key));
}

std::vector<Losses> lossesOf(const Format& format, std::span<const Level> levels, const QByteArray& written) {
    std::vector<Losses> losses(levels.size());
    if (format.losses != nullptr) std::ranges::transform(levels, losses.begin(), format.losses);
    if (format.read == nullptr) return losses;
    if (const auto contents = readBack(format, written, levels)) {
        std::ranges::transform(levels, contents->levels, losses.begin(), lossesOnReading);
    } else {
        std::ranges::fill(losses, unreadable(contents.error()));
    }
    return losses;
}

Losses summaryOf(std::span<const Losses> levels) {
    if (levels.size() == 1) return levels.front();
    std::map<std::string_view, std::size_t> counts;
    for (const Losses& losses : levels) {
        for (const std::string& loss : losses) ++counts[loss];
    }
    Losses summary;
    for (const auto& [loss, count] : counts)
        summary.push_back(fmt::format("{}, in {}", loss, counted(count, "level")));
    return summary;
}

}  // namespace tileproof::files
