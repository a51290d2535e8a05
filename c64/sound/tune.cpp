#include "c64/sound/tune.h"

#include <fmt/format.h>

#include <algorithm>

#include "c64/machine/cpu.h"
#include "c64/sound/sid.h"

namespace tileproof::c64 {
namespace {

/// MOST_BORROWED in runtime/common/pack.inc.
constexpr std::size_t kMostZeroPage = 32;
constexpr int kTrialSeconds = 300;
/// About half a frame, and a few seconds.
constexpr int kMostPlayTime = 8000;
constexpr int kMostInitTime = 2'000'000;

[[noreturn]] void refuse(const std::string& reason) {
    reject({}, reason);
}

Tune parse(std::string_view file) {
    enum Field : std::uint8_t {
        kData = 6,
        kLoad = 8,
        kInit = 10,
        kPlay = 12,
        kFirstSong = 16,
        kSpeed = 18,
        kFlags = 0x76
    };
    if (file.starts_with("RSID")) refuse("an RSID tune needs the whole machine; save it as a PSID file");
    if (file.starts_with("GTS")) refuse("this is a GoatTracker song; pack it as a .sid file there, with F9");
    if (!file.starts_with("PSID") || file.size() < kFlags) refuse("expected a .sid file, which starts with PSID");
    const auto byteAt = [&](std::size_t offset) { return static_cast<std::uint8_t>(file[offset]); };
    const auto wordAt = [&](std::size_t offset) {
        return static_cast<std::uint16_t>((byteAt(offset) * 256) + byteAt(offset + 1));
    };
    std::size_t start = wordAt(kData);
    if (start < kFlags || start + 2 >= file.size()) refuse("the file is damaged or cut short");

    Tune tune{.address = wordAt(kLoad), .init = wordAt(kInit), .play = wordAt(kPlay)};
    const int flags = start > kFlags ? wordAt(kFlags) : 0;
    if (tune.address == 0) {
        tune.address = static_cast<std::uint16_t>(byteAt(start) + (256 * byteAt(start + 1)));
        start += 2;
    }
    if (tune.init == 0) tune.init = tune.address;
    if (tune.play == 0) refuse("the tune sets up an interrupt of its own; it needs a play address");
    tune.bytes.assign(file.begin() + static_cast<std::ptrdiff_t>(start), file.end());
    tune.memory = {tune.address, tune.address + tune.bytes.size()};
    tune.song = low(std::max<int>(wordAt(kFirstSong), 1) - 1);
    // The machine's own timer runs at 60 Hz, and so does an NTSC screen.
    const int bit = std::min<int>(tune.song, 31);
    if ((byteAt(kSpeed + 3 - (bit / 8)) >> bit % 8 & 1) != 0 || (flags >> 2 & 3) == 2) tune.rate = 60;
    return tune;
}

/// Runs a tune alone in memory, and notes in its copy what it writes to.
class Player final : private Bus {
public:
    explicit Player(Tune tune) : tune_(std::move(tune)), ram_(0x10000) {
        std::ranges::copy(tune_.bytes, ram_.begin() + tune_.address);
        call(tune_.init, kMostInitTime);
    }

    void play() { call(tune_.play, kMostPlayTime); }

    [[nodiscard]] const Tune& tune() const { return tune_; }
    [[nodiscard]] std::span<const std::uint8_t> registers() const { return std::span(ram_).subspan(0xD400); }

private:
    void call(std::uint16_t entry, int mostTime) {
        // LDA #song and JSR entry, at the far end of the stack.
        constexpr std::uint16_t kCaller = 0x100;
        const Bytes caller{0xA9, tune_.song, 0x20, low(entry), high(entry)};
        std::ranges::copy(caller, ram_.begin() + kCaller);
        Cpu cpu(*this, kCaller);
        int time = cpu.step(false);
        time += cpu.step(false);
        while (cpu.counter() != kCaller + caller.size()) {
            const std::uint16_t next = cpu.counter();
            if (next < tune_.memory.first || next >= tune_.memory.end)
                refuse(fmt::format("the tune runs code at ${:04X}, which is not its own; a game has no ROM", next));
            if (ram_[next] == 0 || (ram_[next] & 3) == 3)
                refuse(fmt::format("the tune has a BRK or an undocumented instruction at ${:04X}", next));
            if ((time += cpu.step(false)) > mostTime) refuse("the tune's player takes too long for a game");
        }
    }

    std::uint8_t read(std::uint16_t address) override { return ram_[address]; }

    void write(std::uint16_t address, std::uint8_t value) override {
        ram_[address] = value;
        if (address >> 8U == 1 || (address >= 0xD400 && address < 0xD420)) return;
        if (address == 0xDC04 || address == 0xDC05)
            refuse("the tune sets a timer to play at a speed of its own; save it to play once a frame");
        if (address < 2 || address >> 12U == 0xD)
            refuse(
                fmt::format("the tune writes to the hardware at ${:04X}; it may use only the first SID", address));
        if (address < 0x100) {
            if (std::ranges::count(tune_.zeroPage, address) == 0) tune_.zeroPage.push_back(low(address));
        } else {
            Addresses& memory = tune_.memory;
            memory = {std::min<std::size_t>(memory.first, address), std::max<std::size_t>(memory.end, address + 1)};
        }
    }

    Tune tune_;
    Bytes ram_;
};

void requireWithin(const Tune& tune, Addresses room) {
    if (tune.memory.first >= room.first && tune.memory.end <= room.end) return;
    refuse(
        fmt::format("the tune needs ${:04X}-${:04X}, and the free addresses are ${:04X}-${:04X}; "
                    "move it in its tracker, to $1000 for example",
                    tune.memory.first, tune.memory.end - 1, room.first, room.end - 1));
}

}  // namespace

Result<Tune> readTune(std::string_view file, Addresses room) {
    return attempt([&] {
        Tune tune = parse(file);
        requireWithin(tune, room);
        Player player(tune);
        for (int count = kTrialSeconds * tune.rate; count > 0; --count) player.play();
        tune = player.tune();
        requireWithin(tune, room);
        if (tune.zeroPage.size() > kMostZeroPage) {
            refuse(fmt::format("the tune uses {} bytes of the zero page, and the limit is {}", tune.zeroPage.size(),
                               kMostZeroPage));
        }
        return tune;
    });
}

std::vector<std::int16_t> samplesOf(const Tune& tune, int seconds, int sampleRate) {
    Player player(tune);
    Sid sid(sampleRate);
    std::vector<std::int16_t> samples;
    for (int frame = 0; frame < std::min(seconds, kTrialSeconds) * tune.rate; ++frame) {
        player.play();
        for (int count = sampleRate / tune.rate; count > 0; --count)
            samples.push_back(sid.next(player.registers()));
    }
    return samples;
}

}  // namespace tileproof::c64
