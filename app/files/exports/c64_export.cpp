#include "app/files/exports/c64_export.h"

#include <fmt/format.h>

#include "app/files/exports/c64_options.h"
#include "app/files/exports/losses.h"
#include "app/files/exports/picture.h"
#include "app/files/exports/search_each.h"
#include "c64/art/tile_sheet.h"
#include "c64/disk_image.h"
#include "c64/game/charpad.h"
#include "c64/puzzlescript/cell_layout.h"
#include "c64/puzzlescript/pace.h"
#include "c64/text.h"
#include "core/game/grid_text.h"
#include "core/game/listing.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/games/puzzlescript/game.h"
#include "core/text/wording.h"
#include "solver/fault.h"
#include "solver/prover.h"

namespace tileproof::files {
namespace {

using Demo = std::vector<Move>;

/// For each level. Map data has no use for a solution, so it looks only for what is plainly unsolvable.
constexpr double kSecondsForDemo = 1;
constexpr double kSecondsForWarning = 0.1;

template <class T, class Write>
Result<std::string> then(const Result<T>& made, const Write& write) {
    if (!made) return std::unexpected(made.error());
    return std::invoke(write, *made);
}

std::vector<Level> withPlainTexts(std::span<const Level> levels) {
    std::vector<Level> plain(levels.begin(), levels.end());
    for (Level& level : plain) {
        for (const std::string_view text : {key::kTitle, key::kHint})
            level.setProperty(text, plainText(level.property(text)));
    }
    return plain;
}

/// The C64 has dice and a clock of its own, so there the same moves may not win.
bool goesByChanceOrTime(const Level& level) {
    if (!level.game().spec().needsItsFile) return false;
    const puzzlescript::Program& program = puzzlescript::compiledOf(level.game()).program;
    return program.realTimeLine || c64::CellLayout(program, {&level, 1}).takesChance();
}

/// Empty unless the level is playable and its stored solution wins, and is not too long.
Demo storedDemo(const Level& level) {
    const std::string_view text = level.property(key::kSolution);
    Demo demo = movesIn(level.game(), text);
    if (demo.empty() || demo.size() > c64::kMaxDemoMoves || objectToPlaying(level) || goesByChanceOrTime(level))
        return {};
    const auto session = level.game().play().session(level);
    if (!playMoves(level.game(), *session, text) || session->status() != Status::Won) return {};
    return demo;
}

std::vector<Demo> storedDemos(std::span<const Level> levels) {
    std::vector<Demo> demos;
    std::ranges::transform(levels, std::back_inserter(demos), storedDemo);
    return demos;
}

/// Asks the solver for those that are missing, and notes the levels that it finds to have none.
Result<std::vector<Demo>> completed(std::vector<Demo> demos, std::span<const Level> levels,
                                    const WriteOptions& options, double usualSeconds) {
    std::vector<std::expected<bool, solver::Fault>> unsolvable(levels.size());
    searchEach(levels.size(), options, usualSeconds, [&](std::size_t index, solver::Budget budget) {
        if (!demos[index].empty() || objectToPlaying(levels[index])) return;
        // More threads might find another solution from one run to the next.
        budget.threads = 1;
        unsolvable[index] = solver::catchFault([&] {
            const solver::Report report = solver::solve(levels[index], {.budget = budget});
            if (!goesByChanceOrTime(levels[index]))
                demos[index] = report.solution.value_or(solver::Solution()).moves;
            return report.verdict == solver::Verdict::Unsolvable;
        });
    });
    if (options.cancel.stop_requested()) return failure("the export was stopped");
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (!unsolvable[index])
            return failure(fmt::format("level {}: {}", index + 1, unsolvable[index].error().message));
        if (*unsolvable[index] && options.findings != nullptr) options.findings->unsolvable.push_back(index);
    }
    return demos;
}

Result<c64::MapData> mapDataOf(std::span<const Level> levels, const WriteOptions& options) {
    const auto choices = mapOptionsOf(options.c64.keys, levels.front().game());
    if (!choices) return std::unexpected(choices.error());
    if (const Objection objection = c64::objectToPacking(levels)) return failure(*objection);
    auto data = c64::packLevels(withPlainTexts(levels), *choices, plainText);
    if (!data || options.findings == nullptr) return data;
    if (!choices->layer.empty())
        options.findings->losses.push_back(fmt::format("only the layer {} is kept", quote(choices->layer)));
    if (const auto searched = completed(storedDemos(levels), levels, options, kSecondsForWarning); !searched)
        return std::unexpected(searched.error());
    return data;
}

/// Times the largest level, as that is most often the slowest.
void warnIfSlow(const c64::Release& release, std::span<const Level> levels, Findings& findings) {
    constexpr int kMoves = 9;
    constexpr std::int64_t kSlowFrames = 12;
    const Level& level = *std::ranges::max_element(levels, {}, [](const Level& one) { return one.size().area(); });
    const auto program = c64::buildProgram({.skin = release.skin}, {&level, 1}, {});
    if (!program) return;
    std::vector<std::int64_t> times = c64::timeTurns(*program, 0, kMoves);
    std::ranges::sort(times);
    if (times.empty()) return;
    if (const std::int64_t frames = times[times.size() / 2] / c64::kPalFrameCycles; frames >= kSlowFrames) {
        findings.losses.push_back(
            fmt::format("the game will feel slow: a turn in level {} takes {}{:.1f} s on the C64", level.number(),
                        frames >= c64::kMostTimedFrames ? "over " : "about ", static_cast<double>(frames) / 50));
    }
}

Result<c64::Release> releaseFor(std::span<const Level> levels, const WriteOptions& options) {
    if (const Objection objection = c64::objectToProgram(levels)) return failure(*objection);
    return releaseOf(levels, options);
}

}  // namespace

Result<std::string> writeMapBytes(std::span<const Level> levels, const WriteOptions& options) {
    return then(mapDataOf(levels, options), c64::rawBytes);
}

Result<std::string> writeMapSource(std::span<const Level> levels, const WriteOptions& options) {
    const auto syntax = syntaxOf(options.c64.keys);
    if (!syntax) return std::unexpected(syntax.error());
    return then(mapDataOf(levels, options), [&](const c64::MapData& data) { return c64::sourceOf(data, *syntax); });
}

Result<c64::Program> programOf(std::span<const Level> levels, const WriteOptions& options) {
    const auto release = releaseFor(levels, options);
    if (!release) return std::unexpected(release.error());
    const std::vector<Level> plain = withPlainTexts(levels);
    const std::vector<Demo> stored = storedDemos(plain);
    // What cannot fit is refused before any time goes on demos.
    auto program = c64::buildProgram(*release, plain, stored);
    if (!program) return program;
    const auto demos = completed(stored, plain, options, kSecondsForDemo);
    if (!demos) return std::unexpected(demos.error());
    Findings unheard;
    Findings& findings = options.findings != nullptr ? *options.findings : unheard;
    findings.passwords = program->passwords;
    if (options.findings != nullptr && program->runtime->isForOwnGames) warnIfSlow(*release, plain, findings);
    if (*demos == stored) return program;
    // The solver's demos must not crowd a pack out.
    if (auto full = c64::buildProgram(*release, plain, *demos)) return full;
    findings.losses.emplace_back("there is no room for the solver's demos, so only a stored solution gives one");
    return program;
}

Result<std::string> writeProgram(std::span<const Level> levels, const WriteOptions& options) {
    return then(programOf(levels, options), &c64::Program::prg);
}

Result<std::string> writeDisk(std::span<const Level> levels, const WriteOptions& options) {
    return then(programOf(levels, options),
                [](const c64::Program& program) { return c64::diskImage(program.title, program.prg()); });
}

Result<std::string> writeTileTemplate(const Game& game) {
    if (c64::runtimeOf(game) == nullptr)
        return failure(fmt::format("{} has no C64 game, and so no tiles", game.spec().name));
    return pngOf(imageOf(c64::pictureOfSheet(game, c64::ownSheetOf(game)))).toStdString();
}

Result<std::string> writeUnpacker(const Game& game, const WriteOptions& options) {
    const auto syntax = syntaxOf(options.c64.keys);
    if (!syntax) return std::unexpected(syntax.error());
    return then(mapOptionsOf(options.c64.keys, game),
                [&](const c64::MapOptions& choices) { return c64::unpackerSource(choices.prefix, *syntax); });
}

Result<std::map<std::string, std::string>> writeCharPad(std::span<const Level> levels,
                                                        const WriteOptions& options) {
    WriteOptions quiet = options;
    quiet.findings = nullptr;
    const auto release = releaseFor(levels, quiet);
    if (!release) return std::unexpected(release.error());
    return c64::charPadFiles(*release, levels);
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
    for (const std::string_view kept : {key::kHint, key::kAuthor}) std::erase(losses, keyLost(kept));
    if (c64::losesLetters(plainText(level.property(key::kHint))))
        losses.emplace_back("the hint has signs that the C64 lacks, which become '?'");
    if (!storedDemo(level).empty()) std::erase(losses, keyLost(key::kSolution));
    return losses;
}

Result<c64::Program> quickProgram(const Level& level, const c64::Release& release) {
    const bool fits = c64::misfitsOf(level).empty();
    return c64::buildProgram(release, withPlainTexts({&level, 1}), std::array{fits ? storedDemo(level) : Demo()});
}

}  // namespace tileproof::files
