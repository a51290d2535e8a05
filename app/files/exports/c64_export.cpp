#include "app/files/exports/c64_export.h"

#include <fmt/format.h>
#include <unicode/translit.h>

#include <QThreadPool>

#include "app/files/disk/disk.h"
#include "app/files/exports/losses.h"
#include "c64/disk_image.h"
#include "core/game/grid_text.h"
#include "core/game/listing.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/text/wording.h"
#include "solver/fault.h"
#include "solver/prover.h"

namespace tileproof::files {
namespace {

using Demo = std::vector<Move>;

/// Spells any script in the Latin letters that the C64 has.
std::string plainText(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    thread_local const std::unique_ptr<icu::Transliterator> kToAscii(icu::Transliterator::createInstance(
        "Any-Latin; NFKC; Latin-ASCII; [[:M:][:Cf:]] Remove", UTRANS_FORWARD, status));
    icu::UnicodeString spelt = icu::UnicodeString::fromUTF8(text);
    kToAscii->transliterate(spelt);
    std::string plain;
    spelt.toUTF8String(plain);
    return plain;
}

std::vector<Level> withPlainTitles(std::span<const Level> levels) {
    std::vector<Level> plain(levels.begin(), levels.end());
    for (Level& level : plain) level.setProperty(key::kTitle, plainText(level.property(key::kTitle)));
    return plain;
}

/// Empty unless the level is playable and its stored solution wins, and is not too long.
Demo storedDemo(const Level& level) {
    const std::string_view text = level.property(key::kSolution);
    Demo demo = movesIn(level.game(), text);
    if (demo.size() > c64::kMaxDemoMoves || objectToPlaying(level)) return {};
    const auto session = level.game().play().session(level);
    if (!playMoves(level.game(), *session, text) || session->status() != Status::Won) return {};
    return demo;
}

/// Asks the solver for those that are missing.
Result<std::vector<Demo>> completed(std::vector<Demo> demos, std::span<const Level> levels) {
    const unsigned threads = solver::usableThreads();
    const solver::Options options{.budget = {.seconds = 1, .bytes = solver::safeMemoryBytes() / threads}};
    std::vector<std::expected<void, solver::Fault>> outcomes(levels.size());
    QThreadPool pool;
    pool.setMaxThreadCount(static_cast<int>(threads));
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (!demos[index].empty()) continue;
        pool.start([&, index] {
            outcomes[index] = solver::catchFault([&] {
                demos[index] = solver::solve(levels[index], options).solution.value_or(solver::Solution()).moves;
            });
        });
    }
    pool.waitForDone();
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (!outcomes[index])
            return failure(fmt::format("level {}: {}", index + 1, outcomes[index].error().message));
    }
    return demos;
}

std::string titleOf(std::span<const Level> levels, const WriteOptions& options) {
    const std::string_view own = levels.size() == 1 ? levels.front().property(key::kTitle) : "";
    return plainText(own.empty() || parseNumber(own) ? options.title : own);
}

Result<c64::Program> programOf(std::span<const Level> levels, const WriteOptions& options) {
    const std::vector<Level> plain = withPlainTitles(levels);
    const std::string title = titleOf(levels, options);
    // What cannot fit is refused before any time goes on demos.
    if (auto bare = c64::buildProgram(title, plain, {}); !bare) return bare;
    std::vector<Demo> stored;
    std::ranges::transform(plain, std::back_inserter(stored), storedDemo);
    const auto demos = completed(stored, plain);
    if (!demos) return std::unexpected(demos.error());
    auto full = c64::buildProgram(title, plain, *demos);
    // The solver's demos must not crowd a pack out.
    return full ? full : c64::buildProgram(title, plain, stored);
}

}  // namespace

Result<std::string> writeMapBytes(std::span<const Level> levels, const WriteOptions& options) {
    const auto data = c64::packLevels(withPlainTitles(levels), options.loadAddress, plainText);
    if (!data) return std::unexpected(data.error());
    return c64::rawBytes(*data);
}

Result<std::string> writeMapSource(std::span<const Level> levels, const WriteOptions& options) {
    const auto data = c64::packLevels(withPlainTitles(levels), options.loadAddress, plainText);
    if (!data) return std::unexpected(data.error());
    return c64::sourceOf(*data, options.syntax);
}

Result<std::string> writeProgram(std::span<const Level> levels, const WriteOptions& options) {
    const auto program = programOf(levels, options);
    if (!program) return std::unexpected(program.error());
    return program->prg();
}

Result<std::string> writeDisk(std::span<const Level> levels, const WriteOptions& options) {
    const auto program = programOf(levels, options);
    if (!program) return std::unexpected(program.error());
    return c64::diskImage(titleOf(levels, options), program->prg());
}

Result<void> writeProject(const QString& folder, std::span<const Level> levels, const WriteOptions& options,
                          bool mayReplace) {
    const auto program = programOf(levels, options);
    if (!program) return std::unexpected(program.error());
    return writeFolder(folder, program->project(), mayReplace);
}

Losses lossesInMapData(const Level& level) {
    const GameSpec& spec = level.game().spec();
    Losses losses;
    const auto addSpelling = [&](std::string_view what, std::string_view text) {
        const std::string spelt = c64::petscii(plainText(text));
        if (lowered(spelt) != lowered(text)) losses.push_back(fmt::format("{} becomes '{}'", what, spelt));
    };
    addSpelling("the title", level.property(key::kTitle));
    for (const Record& record : recordsOf(level)) addSpelling(quote(record.name), record.name);
    for (const Property& property : level.properties()) {
        const bool isHeld = property.key == key::kTitle || (property.key == key::kTools && !spec.tools.empty()) ||
                            std::ranges::count(spec.settings, property.key, &SettingSpec::key) > 0;
        if (!isHeld && !property.value.empty()) losses.push_back(keyLost(property.key));
    }
    for (int layer = 0; layer < std::ssize(spec.layers); ++layer) {
        if (spec.layers[layer].isCosmetic && !isBlank(level, layer))
            losses.push_back(fmt::format("the layer '{}' is not kept", spec.layers[layer].name));
    }
    const auto isRemarkedOn = [](const ListingRow& row) { return row.text.contains('#'); };
    if (!level.comments().empty() ||
        (spec.records() == nullptr && std::ranges::any_of(level.listing(), isRemarkedOn)))
        losses.emplace_back(kCommentsLost);
    return losses;
}

Losses lossesInProgram(const Level& level) {
    Losses losses = lossesInMapData(level);
    if (!storedDemo(level).empty()) std::erase(losses, keyLost(key::kSolution));
    return losses;
}

Result<c64::Program> quickProgram(const Level& level) {
    const std::vector<Level> plain = withPlainTitles({&level, 1});
    const bool fits = c64::misfitsOf(level).empty();
    return c64::buildProgram(titleOf(plain, {}), plain, std::array{fits ? storedDemo(level) : Demo()});
}

}  // namespace tileproof::files
