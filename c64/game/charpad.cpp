#include "c64/game/charpad.h"

#include <fmt/format.h>

#include "c64/game/preview.h"

namespace tileproof::c64 {
namespace {

using Files = std::map<std::string, std::string>;
using Numbers = std::vector<std::size_t>;

/// Numbers each different item as it first comes.
template <class Item>
struct Catalogue {
    std::size_t add(const Item& item) {
        const auto [found, isNew] = numbers.try_emplace(item, items.size());
        if (isNew) items.push_back(item);
        return found->second;
    }

    /// Whether a number takes two bytes.
    [[nodiscard]] bool isLarge() const { return items.size() > 256; }

    std::map<Item, std::size_t> numbers;
    std::vector<Item> items;
};

struct Character {
    std::string image;
    /// From the colour memory and, in a bitmap, from the screen.
    char colour = 0;
    char screen = 0;

    auto operator<=>(const Character&) const = default;
};

void append(std::string& file, const Numbers& numbers, bool isLarge) {
    for (const std::size_t number : numbers) {
        file += static_cast<char>(low(number));
        if (isLarge) file += static_cast<char>(high(number));
    }
}

class Boards {
public:
    explicit Boards(const Runtime& runtime) : runtime_(runtime) {}

    void add(const Program& program, Size size) {
        Machine machine(program.prg());
        goTo(Screen::Board, machine, runtime_);
        const auto ram = machine.ram();
        const auto registers = ram.subspan(runtime_.symbol("board_registers"));
        isBitmap_ = registers[0] == 0x3B;
        isMulticolour_ = isBitmap_ || (registers[0] == 0x1B && registers[2] == 0x18);
        const Point corner{ram[runtime_.symbol("board_left")], ram[runtime_.symbol("board_top")]};
        Map map{size, runtime_.cellSide(size)};
        for (const Point cell : size.cells()) {
            Numbers tile;
            for (const Point part : Size{map.side, map.side}.cells())
                tile.push_back(add(machine, corner + Point{map.side * cell.x, map.side * cell.y} + part));
            map.tiles.push_back(tiles_[map.side].add(tile));
        }
        if (isMulticolour_ && !isBitmap_)
            map.remark =
                fmt::format("; multicolours {} and {}", machine.chips()[0x22] & 15, machine.chips()[0x23] & 15);
        maps_.push_back(std::move(map));
    }

    [[nodiscard]] Files files() const {
        Files files;
        for (const Character& character : characters_.items) {
            files["chars.bin"] += character.image;
            files["char-colours.bin"] += character.colour;
            if (isBitmap_) files["char-screen.bin"] += character.screen;
        }
        std::string& notes = files["README.txt"];
        notes = fmt::format(
            "Set up a CharPad project as below, then import these as binary files.\n\n"
            "Mode: {} {}, coloured by character, on a black background.\n\n"
            "chars.bin: {} characters\nchar-colours.bin: their attributes, the colour memory\n{}",
            isMulticolour_ ? "multicolour" : "high-resolution", isBitmap_ ? "bitmap" : "text",
            characters_.items.size(), isBitmap_ ? "char-screen.bin: their two screen colours\n" : "");
        for (const auto& [side, tiles] : tiles_) {
            const std::string name = fmt::format("tiles-{0}x{0}.bin", side);
            for (const Numbers& tile : tiles.items) append(files[name], tile, characters_.isLarge());
            notes += fmt::format("{}: {} tiles, {} bits a character\n", name, tiles.items.size(),
                                 characters_.isLarge() ? 16 : 8);
        }
        for (std::size_t index = 0; index < maps_.size(); ++index) {
            const Map& map = maps_[index];
            const bool isLarge = tiles_.at(map.side).isLarge();
            const std::string name = fmt::format("map-{:03}.bin", index + 1);
            append(files[name], map.tiles, isLarge);
            notes += fmt::format("{0}: {1}x{2} tiles of {3}x{3}, {4} bits a tile{5}\n", name, map.size.width,
                                 map.size.height, map.side, isLarge ? 16 : 8, map.remark);
        }
        return files;
    }

private:
    struct Map {
        Size size;
        int side = 0;
        Numbers tiles;
        std::string remark;
    };

    std::size_t add(const Machine& machine, Point place) {
        constexpr std::size_t kScreen = 0xCC00;
        constexpr std::size_t kCharacters = 0xD000;
        constexpr std::size_t kBitmap = 0xE000;
        const std::size_t index = (place.y * kColumns) + place.x;
        const std::size_t code = machine.ram()[kScreen + index];
        const auto image = machine.ram().subspan(isBitmap_ ? kBitmap + (8 * index) : kCharacters + (8 * code), 8);
        return characters_.add({{image.begin(), image.end()},
                                static_cast<char>(machine.chips()[0x800 + index] & 15),
                                static_cast<char>(isBitmap_ ? code : 0)});
    }

    const Runtime& runtime_;
    bool isBitmap_ = false;
    bool isMulticolour_ = false;
    Catalogue<Character> characters_;
    /// By their side.
    std::map<int, Catalogue<Numbers>> tiles_;
    std::vector<Map> maps_;
};

}  // namespace

Result<Files> charPadFiles(const Release& release, std::span<const Level> levels) {
    if (const Objection objection = objectToProgram(levels)) return failure(*objection);
    if (runtimeOf(levels.front().game())->isForOwnGames)
        return failure("CharPad's files are made only for the built-in games");
    Boards boards(*runtimeOf(levels.front().game()));
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const Release one = release.only(index);
        const Result<Program> program = buildProgram({.skin = one.skin, .font = one.font, .sections = one.sections},
                                                     levels.subspan(index, 1), {});
        if (!program) return std::unexpected(program.error());
        boards.add(*program, levels[index].size());
    }
    return boards.files();
}

}  // namespace tileproof::c64
