#include "c64/game/program.h"

#include <fmt/format.h>

#include "c64/data/map_source.h"
#include "c64/embedded.h"
#include "c64/game/packing.h"
#include "c64/game/streams.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/text/wording.h"

namespace tileproof::c64 {
namespace {

/// The size of a `Pack`.
constexpr std::size_t kHeaderBytes = 64;
constexpr std::size_t kScoreBytes = 10;
/// Beneath the chips, above the character set.
constexpr Addresses kHiddenMemory{0xD800, 0xE000};

Objection objectTo(const Level& level) {
    if (const auto misfits = misfitsOf(level); !misfits.empty())
        return "it does not fit the C64: " + misfits.front().reason;
    return objectToPlaying(level);
}

/// Each once.
std::vector<Tune> tunesOf(const Release& release) {
    std::vector<Tune> tunes;
    const auto add = [&](const std::optional<Tune>& tune) {
        if (tune && std::ranges::count(tunes, *tune) == 0) tunes.push_back(*tune);
    };
    add(release.skin.tune);
    for (const Section& section : release.sections) add(section.skin.tune);
    return tunes;
}

Addresses memoryOf(std::span<const Tune> tunes, Addresses room) {
    if (tunes.empty()) return {room.end, room.end};
    Addresses all = tunes.front().memory;
    for (const Tune& tune : tunes)
        all = {std::min(all.first, tune.memory.first), std::max(all.end, tune.memory.end)};
    return all;
}

/// Lays out a pack, its largest parts first, and its header last.
class PackBuilder {
public:
    PackBuilder(const Runtime& runtime, const Release& release, Port* port)
        : runtime_(runtime),
          release_(release),
          port_(port),
          tunes_(tunesOf(release)),
          tuneMemory_(memoryOf(tunes_, roomForTunes(runtime))),
          memory_(roomForTunes(runtime), tuneMemory_) {}

    Program build(const Streams& streams, std::span<const Level> levels) {
        Bytes art;
        appendWords(art, {release_.font ? place("font", "packed", packed(*release_.font)) : 0});
        appendPicture(art);
        Bytes look;
        appendLook(look, {});
        if (port_ != nullptr) placePort(streams);
        const std::size_t sections = placeSections(streams);

        Bytes header{low(levels.size())};
        appendWords(header, {placeLevels(streams), sections});
        appendTexts(header, streams);
        std::ranges::copy(look, std::back_inserter(header));
        std::ranges::copy(art, std::back_inserter(header));
        appendWords(header, {passwordSeed(release_.title)});
        appendRoom(header, levels);
        return {&runtime_,
                release_.title,
                inFileOrder(header),
                memory_.used(),
                roomForTunes(runtime_).size(),
                memory_.end(),
                passwordsOf(release_.title, levels.size())};
    }

private:
    std::size_t place(std::string_view name, std::string_view remark, Bytes bytes) {
        return memory_.share(fmt::format("{}, {}", name, remark), std::move(bytes));
    }

    void placePort(const Streams& streams) {
        std::vector<std::size_t> texts;
        for (const Bytes& message : streams.messages)
            texts.push_back(message.empty() ? 0 : place("a message", "coded", message));
        port_->place(memory_, texts, release_.skin.tiles);
    }

    void appendPicture(Bytes& header) {
        const std::optional<TitlePicture>& picture = release_.picture;
        if (!picture) return appendWords(header, {0, 0});
        Bytes bytes;
        for (const Bytes& part : {picture->bitmap, picture->screen, picture->colours})
            std::ranges::copy(packed(part), std::back_inserter(bytes));
        appendWords(header, {place("the title picture", "packed", bytes)});
        header.push_back(picture->isMulticolour ? 0x18 : 0x08);
        header.push_back(picture->background);
    }

    std::size_t placeTune(const Tune& tune) {
        Bytes record;
        appendWords(record, {tunes_.size() == 1 ? 0 : place("a tune", "packed", packed(tune.bytes)), tune.address,
                             tune.init, tune.play});
        record.insert(record.end(), {tune.song, tune.rate, low(tune.zeroPage.size())});
        std::ranges::copy(tune.zeroPage, std::back_inserter(record));
        return place("a tune", "how to play it", record);
    }

    void appendLook(Bytes& bytes, const Skin& skin) {
        const std::optional<Bytes>& tiles = skin.tiles ? skin.tiles : release_.skin.tiles;
        const std::optional<Tune>& tune = skin.tune ? skin.tune : release_.skin.tune;
        // Once any tiles are laid over the runtime's own, those must be packed too, to be put back.
        const bool isPacked = tiles || std::ranges::any_of(release_.sections, [](const Section& one) {
                                  return one.skin.tiles.has_value();
                              });
        appendWords(bytes, {isPacked && port_ == nullptr
                                ? place("tiles", "packed", packed(tiles.value_or(runtime_.tileSheet())))
                                : 0,
                            tune ? placeTune(*tune) : 0});
    }

    std::size_t placeSections(const Streams& streams) {
        Bytes table;
        std::size_t first = 0;
        for (std::size_t index = 0; index < release_.sections.size(); ++index) {
            const Section& section = release_.sections[index];
            const std::size_t last = first + section.levels - 1;
            appendLook(table, section.skin);
            appendWords(table, {place("a section's name", "coded", streams.sectionNames[index])});
            table.insert(table.end(), {low(first), low(last), low(release_.unlocks ? first : last)});
            first = last + 1;
        }
        return memory_.place({"sections", "each section's tiles, tune, name and levels", table, 9});
    }

    std::size_t placeLevels(const Streams& streams) {
        Bytes table;
        for (std::size_t index = 0; index < streams.levels.size(); ++index)
            appendWords(table,
                        {memory_.place({fmt::format("level_{}", index + 1), "coded", streams.levels[index]})});
        return memory_.place({"levels", "the address of each", table});
    }

    void appendTexts(Bytes& header, const Streams& streams) {
        for (const StreamCode& code : streams.codes) {
            appendWords(header,
                        {place("a code", "its counts", code.counts), place("a code", "its firsts", code.firsts),
                         place("a code", "its seconds", code.seconds)});
        }
        appendWords(header, {place("the title", "coded", streams.logo.text),
                             place("the author", "coded", streams.author), place("About", "coded", streams.about),
                             streams.ending.empty() ? 0 : place("the ending", "coded", streams.ending)});
        header.push_back(streams.logo.size);
    }

    void appendRoom(Bytes& header, std::span<const Level> levels) {
        const std::size_t scoreBytes = kScoreBytes * levels.size();
        const std::size_t scores =
            scoreBytes <= kHiddenMemory.size() ? kHiddenMemory.first : memory_.reserve(scoreBytes);
        if (port_ != nullptr) {
            const Port::Room room = port_->reserve(memory_);
            return appendWords(header, {room.record, room.game, scores});
        }
        // The title's levels have no more cells than this.
        std::size_t cells = 48;
        std::size_t record = 0;
        for (const Level& level : levels) {
            cells = std::max<std::size_t>(cells, level.size().area());
            record = std::max(record, recordOf(level).size());
        }
        const std::size_t work = memory_.reserve(cells * runtime_.workPerCell);
        appendWords(header, {memory_.reserve(record), work, scores});
    }

    /// The file has no gaps, so the header starts with the moves that put its parts where they belong.
    [[nodiscard]] MapData inFileOrder(const Bytes& restOfHeader) const {
        const Tune tune = tunes_.size() == 1 ? tunes_.front() : Tune();
        const std::size_t tuneInFile = roomForTunes(runtime_).first + rawBytes(memory_.lower()).size();
        const std::size_t upperInFile = tuneInFile + tune.bytes.size();
        const std::size_t upperSize = rawBytes(memory_.upper()).size();
        Bytes header;
        appendWords(header, {upperInFile + upperSize, upperInFile, tuneMemory_.end, upperSize, tuneInFile,
                             tune.address, tune.bytes.size()});
        std::ranges::copy(restOfHeader, std::back_inserter(header));
        if (header.size() != kHeaderBytes) throw std::logic_error("the C64 pack's header has the wrong size");

        MapData pack{"Generated by Tileproof, and replaced by each export: the pack of common/pack.inc",
                     {},
                     {{"header", "", header}}};
        std::ranges::copy(memory_.lower().blocks, std::back_inserter(pack.blocks));
        if (!tune.bytes.empty()) pack.blocks.push_back({"tune", fmt::format("${:04x}", tune.address), tune.bytes});
        std::ranges::copy(memory_.upper().blocks, std::back_inserter(pack.blocks));
        return pack;
    }

    const Runtime& runtime_;
    const Release& release_;
    /// Null but for a designer's own game.
    Port* port_;
    std::vector<Tune> tunes_;
    Addresses tuneMemory_;
    PackMemory memory_;
};

}  // namespace

std::string Program::prg() const {
    return std::string(runtime->head()) + rawBytes(pack) + std::string(runtime->tail());
}

std::map<std::string, std::string> Program::sources() const {
    std::map<std::string, std::string> files;
    const std::string own = fmt::format("{}/", runtime->game);
    for (const auto& [path, bytes] : embeddedFiles()) {
        if (path.starts_with(own)) files.emplace(fmt::format("game/{}", path.substr(own.size())), bytes);
        if (path.starts_with("common/") || !path.contains('/')) files.emplace(path, bytes);
    }
    return files;
}

std::map<std::string, std::string> Program::generated() const {
    std::string list = "Level  Password\n";
    for (std::size_t index = 0; index < passwords.size(); ++index)
        list += fmt::format("{:5}  {}\n", index + 1, passwords[index]);
    return {{"passwords.txt", list},
            {"levels.s", fmt::format(".segment \"PACK\"\n.import runtime_start\n"
                                     ".assert ${:04x} <= runtime_start, lderror, \"the levels do not fit\"\n\n{}",
                                     memoryEnd, sourceOf(pack, Syntax::Ca65))}};
}

Addresses roomForTunes(const Runtime& runtime) {
    return {runtime.symbol("pack") + kHeaderBytes, runtime.symbol("runtime_start")};
}

Objection objectToProgram(std::span<const Level> levels) {
    for (std::size_t index = 0; index < levels.size(); ++index) {
        Objection objection = objectTo(levels[index]);
        if (!objection) continue;
        if (levels.size() == 1) return objection;
        const std::string_view name = levels[index].property(key::kTitle);
        return fmt::format("level {}{}: {}", index + 1, name.empty() ? "" : ", " + quote(name), *objection);
    }
    return objectToPacking(levels);
}

Result<Program> buildProgram(const Release& release, std::span<const Level> levels,
                             std::span<const std::vector<Move>> demos) {
    if (const Objection objection = objectToProgram(levels)) return failure(*objection);
    Release whole = release;
    if (whole.sections.empty()) whole.sections.push_back({.levels = levels.size()});
    const Runtime& runtime = *runtimeOf(levels.front().game());
    return attempt([&] {
        const std::unique_ptr<Port> port = runtime.isForOwnGames ? std::make_unique<Port>(levels) : nullptr;
        const Result<Streams> streams = streamsOf(whole, levels, demos, port.get());
        if (!streams) reject({}, streams.error().message);
        Program program = PackBuilder(runtime, whole, port.get()).build(*streams, levels);
        if (program.bytesUsed > program.bytesAllowed) {
            reject({},
                   fmt::format(
                       "the game's {}, {}texts, art and tunes take {}, and the C64's memory has room for {}{}",
                       counted(levels.size(), "level"), port ? "rules, " : "", counted(program.bytesUsed, "byte"),
                       counted(program.bytesAllowed, "byte"), port ? "; " + port->blame() : ""));
        }
        if (port) program.bytesUsed -= port->spare();
        return program;
    });
}

}  // namespace tileproof::c64
