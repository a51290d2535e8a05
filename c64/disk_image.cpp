#include "c64/disk_image.h"

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "c64/platform.h"
#include "c64/text.h"
#include "core/text/snippet.h"

namespace tileproof::c64 {
namespace {

constexpr int kTracks = 35;
constexpr int kDirectoryTrack = 18;
constexpr std::size_t kSectorBytes = 256;
/// A sector starts with a link to the next.
constexpr std::size_t kPayloadBytes = kSectorBytes - 2;
/// The drive's own spacing, which lets it load without waiting a turn for each sector.
constexpr int kInterleave = 10;
constexpr std::size_t kNameLength = 16;
constexpr char kPadding = '\xA0';

constexpr int sectorsOn(int track) {
    if (track <= 17) return 21;
    if (track <= 24) return 19;
    return track <= 30 ? 18 : 17;
}

std::string bytesOf(std::initializer_list<std::size_t> values) {
    std::string bytes;
    for (const std::size_t value : values) bytes += static_cast<char>(value);
    return bytes;
}

/// Without the characters that mean something to the drive, such as , : * ? and =.
std::string fileName(std::string_view title) {
    std::string name = petscii(title);
    std::erase_if(name,
                  [](char c) { return (c < 'A' || c > 'Z') && (c < '0' || c > '9') && c != ' ' && c != '-'; });
    name = std::string(trim(trim(name).substr(0, kNameLength)));
    if (name.empty()) name = "GAME";
    name.resize(kNameLength, kPadding);
    return name;
}

class Disk {
public:
    struct Sector {
        std::size_t track = 0;
        std::size_t number = 0;
    };

    Disk() : bytes_(offsetOf({kTracks + 1, 0}), '\0') {
        for (int track = 1; track <= kTracks; ++track) free_[track] = (1U << sectorsOn(track)) - 1;
    }

    void write(Sector sector, std::string_view bytes) {
        bytes_.replace(offsetOf(sector), bytes.size(), bytes);
        free_[sector.track] &= ~(1U << sector.number);
    }

    /// Files fill the tracks from the directory outward. No C64 program is as large as those 17 tracks.
    [[nodiscard]] Sector after(Sector sector) const {
        if ((free_[sector.track] & ~(1U << sector.number)) == 0) return {sector.track - 1, 0};
        const std::size_t count = sectorsOn(static_cast<int>(sector.track));
        std::size_t number = (sector.number + kInterleave) % count;
        while (number == sector.number || (free_[sector.track] >> number & 1U) == 0) number = (number + 1) % count;
        return {sector.track, number};
    }

    std::string finish(const std::string& name) {
        free_[kDirectoryTrack] &= ~1U;
        std::string map = bytesOf({kDirectoryTrack, 1, 'A', 0});
        for (int track = 1; track <= kTracks; ++track) {
            const std::uint32_t bits = free_[track];
            map += bytesOf({static_cast<std::size_t>(std::popcount(bits)), bits, bits >> 8U, bits >> 16U});
        }
        write({kDirectoryTrack, 0},
              map + name + std::string(2, kPadding) + "TP" + kPadding + "2A" + std::string(4, kPadding));
        return bytes_;
    }

private:
    static std::size_t offsetOf(Sector sector) {
        std::size_t sectors = sector.number;
        for (std::size_t track = 1; track < sector.track; ++track) sectors += sectorsOn(static_cast<int>(track));
        return sectors * kSectorBytes;
    }

    std::string bytes_;
    std::array<std::uint32_t, kTracks + 1> free_{};
};

}  // namespace

std::string diskImage(std::string_view title, std::string_view prg) {
    constexpr Disk::Sector kFirst{kDirectoryTrack - 1, 0};
    constexpr std::size_t kClosedProgram = 0x82;
    Disk disk;
    Disk::Sector sector = kFirst;
    std::size_t blocks = 1;
    for (; prg.size() > kPayloadBytes; prg.remove_prefix(kPayloadBytes), ++blocks) {
        const Disk::Sector next = disk.after(sector);
        disk.write(std::exchange(sector, next),
                   bytesOf({next.track, next.number}).append(prg.substr(0, kPayloadBytes)));
    }
    disk.write(sector, bytesOf({0, prg.size() + 1}).append(prg));

    const std::string name = fileName(title);
    disk.write({kDirectoryTrack, 1}, bytesOf({0, 0xFF, kClosedProgram, kFirst.track, kFirst.number}) + name +
                                         std::string(9, '\0') + bytesOf({blocks, blocks >> 8U}));
    return disk.finish(name);
}

}  // namespace tileproof::c64
