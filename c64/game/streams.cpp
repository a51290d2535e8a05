#include "c64/game/streams.h"

#include <fmt/format.h>

#include <map>

#include "c64/data/map_data.h"
#include "core/game/properties.h"
#include "core/text/wording.h"

namespace tileproof::c64 {
namespace {

enum Kind : std::uint8_t { kText, kMap, kDemo };
enum Extra : std::uint8_t { kHasHint = 0x40, kHasDemo = 0x80 };

/// Before coding. It keeps the time that coding takes to a second or so.
constexpr std::size_t kMostBytes = 1'000'000;

/// Gathers parts, as a code can be made only when all of them are known.
class Coder {
public:
    /// Adds to what `stream` will be.
    void add(Bytes& stream, Kind kind, Bytes part) {
        size_ += part.size();
        uses_[&stream].emplace_back(kind, parts_[kind].size());
        parts_[kind].push_back(std::move(part));
    }

    [[nodiscard]] std::size_t size() const { return size_; }

    std::array<StreamCode, 3> finish() {
        std::array codes{codeFor(parts_[kText]), codeFor(parts_[kMap]), codeFor(parts_[kDemo])};
        for (const auto& [stream, uses] : uses_) {
            Bits bits;
            for (const auto& [kind, index] : uses)
                std::ranges::copy(codes[kind].parts[index], std::back_inserter(bits));
            *stream = bytesOf(bits);
        }
        return codes;
    }

private:
    std::array<std::vector<Bytes>, 3> parts_;
    std::map<Bytes*, std::vector<std::pair<Kind, std::size_t>>> uses_;
    std::size_t size_ = 0;
};

std::string nameOf(const Level& level, std::size_t index) {
    std::string title(level.property(key::kTitle));
    // Collections often give a number for a title.
    if (title.empty() || (title.size() <= 3 && parseNumber(title)))
        return "Level " + (title.empty()
                               ? std::to_string(level.game().spec().needsItsFile ? level.number() : index + 1)
                               : title);
    return title;
}

void addLevel(Coder& coder, Bytes& stream, const Level& level, std::size_t index, std::span<const Move> demo,
              Bytes record) {
    const std::string_view hint = trim(level.property(key::kHint));
    record.insert(record.begin(), low((hint.empty() ? 0 : kHasHint) + (demo.empty() ? 0 : kHasDemo)));
    coder.add(stream, kText, lineOf(nameOf(level, index)));
    coder.add(stream, kMap, std::move(record));
    if (!hint.empty()) coder.add(stream, kText, pagesOf(hint));
    coder.add(stream, kDemo, runtimeOf(level.game())->encodeMoves(demo));
}

}  // namespace

Result<Streams> streamsOf(const Release& release, std::span<const Level> levels,
                          std::span<const std::vector<Move>> demos, const Port* port) {
    Streams streams{.levels = std::vector<Bytes>(levels.size()),
                    .sectionNames = std::vector<Bytes>(release.sections.size()),
                    .logo = logoOf(release.title.empty() ? levels.front().game().spec().name : release.title)};
    Coder coder;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        addLevel(coder, streams.levels[index], levels[index], index,
                 index < demos.size() ? std::span(demos[index]) : std::span<const Move>(),
                 port != nullptr ? port->recordOf(levels[index]) : recordOf(levels[index]));
    }
    for (std::size_t index = 0; index < release.sections.size(); ++index) {
        const std::string& name = release.sections[index].name;
        coder.add(streams.sectionNames[index], kText,
                  lineOf(name.empty() ? "Choose a level" : name, kSectionWidth));
    }
    coder.add(streams.logo.text, kText, streams.logo.text);
    coder.add(streams.author, kText, authorLineOf(release.author));
    coder.add(streams.about, kText, pagesOf(release.about));
    Bytes ending = endingPagesOf(release.ending);
    if (ending.empty() && levels.size() > 1)
        ending =
            endingPagesOf(std::array<std::string, 1>{"You have won the last level.\n\nThank you for playing!"});
    coder.add(streams.ending, kText, ending);
    auto messages = port != nullptr ? port->messages() : std::vector<std::vector<std::string>>();
    streams.messages.resize(messages.size());
    for (std::size_t index = 0; index < messages.size(); ++index) {
        for (std::string& text : messages[index]) text = release.spell ? release.spell(text) : text;
        coder.add(streams.messages[index], kText, messagePagesOf(messages[index]));
    }
    if (coder.size() > kMostBytes) {
        return failure(fmt::format("the levels, texts and demos have {} before packing, and the limit is {}",
                                   counted(coder.size(), "byte"), counted(kMostBytes, "byte")));
    }
    streams.codes = coder.finish();
    return streams;
}

}  // namespace tileproof::c64
