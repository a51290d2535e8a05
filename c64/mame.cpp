#include "c64/mame.h"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/text/snippet.h"

namespace tileproof::c64 {
namespace {

constexpr std::size_t kTerms = 48;
constexpr int kOutputs = 8;

enum Output : std::uint8_t { kNoRam = 1, kBasic = 2, kKernal = 4, kCharacters = 8, kColourWrite = 16, kChips = 32 };

/// Outputs that are selected when all of some inputs hold; ! negates one.
struct Term {
    std::string inputs;
    unsigned outputs = 0;
};

std::vector<Term> memoryMap() {
    const std::string atD000 = "!naec a15 a14 !a13 a12 ";
    std::vector<Term> terms{{"!naec read a15 !a14 a13 loram hiram", kBasic | kNoRam},
                            {"!naec read a15 a14 a13 hiram", kKernal | kNoRam},
                            {"naec nva14 !va13 va12", kCharacters | kNoRam},
                            {atD000 + "!read", kColourWrite}};
    for (const char* const rom : {"loram", "hiram"}) {
        terms.push_back({atD000 + "read !charen " + rom, kCharacters | kNoRam});
        terms.push_back({atD000 + "read ba charen " + rom, kChips | kNoRam});
        terms.push_back({atD000 + "!read charen " + rom, kChips | kNoRam});
    }
    terms.resize(kTerms);
    return terms;
}

}  // namespace

std::string plaFuses() {
    const Snippet pins{"cas loram hiram charen nva14 a15 a14 a13 a12 ba naec read exrom game va13 va12"};
    std::vector<bool> blown;
    for (const Term& term : memoryMap()) {
        const auto inputs = Snippet{term.inputs}.words();
        for (const Snippet& pin : pins.words()) {
            for (const std::string& input : {"!" + std::string(pin.text), std::string(pin.text)})
                blown.push_back(std::ranges::find(inputs, input, &Snippet::text) == inputs.end());
        }
        for (int output = 0; output < kOutputs; ++output) blown.push_back((term.outputs >> output & 1U) == 0);
    }
    // All outputs but the first are active low.
    for (int output = 0; output < kOutputs; ++output) blown.push_back(output != 0);

    std::string file{0, 0, static_cast<char>(blown.size() >> 8U), static_cast<char>(blown.size())};
    for (std::size_t fuse = 0; fuse < blown.size(); ++fuse) {
        if (fuse % 8 == 0) file += '\0';
        if (blown[fuse]) file.back() = static_cast<char>(file.back() | 1 << fuse % 8);
    }
    return file;
}

std::string_view bootScript() {
    return R"lua(
machine = manager.machine
memory = machine.devices[":u7"].spaces["program"]
function wait(frames) for _ = 1, frames do coroutine.yield() end end

local script = coroutine.create(function()
  repeat wait(1) until memory:read_range(0x400, 0x7e7, 8):find("\18\5\1\4\25.", 1, true)
  local file = assert(io.open("game.prg", "rb"))
  local prg = file:read("a")
  file:close()
  for index = 3, #prg do memory:write_u8(0x7fe + index, prg:byte(index)) end
  memory:write_u16(0x2d, 0x7ff + #prg)
  -- Straight into the key buffer, after a clear screen, as the user may be holding a key down.
  local typed = "\147RUN\r"
  for index = 1, #typed do memory:write_u8(0x276 + index, typed:byte(index)) end
  memory:write_u8(0xc6, #typed)
  if after_boot then after_boot() end
end)
emu.register_frame_done(function()
  if coroutine.status(script) == "suspended" then assert(coroutine.resume(script)) end
end)
)lua";
}

}  // namespace tileproof::c64
