#include "tests/support/c64_player.h"

#include "app/files/exports/c64_export.h"
#include "tests/support/fixtures.h"

namespace tileproof::test {

const QMap<QString, c64::Machine::Joystick> kSwitches{{"UP", c64::Machine::kUp},
                                                      {"DOWN", c64::Machine::kDown},
                                                      {"LEFT", c64::Machine::kLeft},
                                                      {"RIGHT", c64::Machine::kRight},
                                                      {"FIRE", c64::Machine::kFire}};

C64Player::C64Player(const std::vector<Level>& levels)
    : C64Player(levels.front().game(), need(files::writeProgram(levels, {.title = "Our pack"}))) {
    machine_.run(100);
}

C64Player::C64Player(const Game& game, std::string_view prg, c64::Machine::System system)
    : runtime_(*c64::runtimeOf(game)), machine_(prg, system) {}

void C64Player::press(const QStringList& presses) {
    for (const QString& name : presses) {
        machine_.hold(kSwitches.value(name));
        machine_.run(2);
        machine_.hold(c64::Machine::kCentred);
        machine_.run(2);
        machine_.run(400, {runtime_.symbol("await_key"), runtime_.symbol("shimmer")});
    }
}

void C64Player::choose(std::string_view item) {
    press({"FIRE"});
    for (int tries = 0; tries < 20 && !screen().substr(0, 40).contains(item); ++tries) press({"RIGHT"});
    press({"FIRE"});
}

void C64Player::pick(std::string_view item) {
    const std::string pointedAt = '\6' + std::string(item);
    for (int tries = 0; tries < 4 && !screen().contains(pointedAt); ++tries) press({"RIGHT"});
    if (!screen().contains(pointedAt)) throw std::runtime_error("the menu has no " + std::string(item));
    press({"FIRE"});
}

std::string C64Player::screen() const {
    const auto codes = machine_.ram().subspan(0xCC00, 1000);
    return {codes.begin(), codes.end()};
}

bool C64Player::sees(std::string_view text, int frames) {
    for (; frames > 0 && !screen().contains(text); --frames) machine_.run(1);
    return screen().contains(text);
}

std::vector<int> C64Player::listen(int frames) {
    std::vector<int> notes;
    std::array<bool, 3> wasOn{};
    for (; frames > 0; --frames) {
        machine_.run(1);
        for (std::size_t voice = 0; voice < 3; ++voice) {
            const auto sid = machine_.chips().subspan(0x400 + (7 * voice));
            const bool isOn = (sid[4] & 1) != 0 && machine_.chips()[0x418] == 15;
            if (!std::exchange(wasOn[voice], isOn) && isOn) notes.push_back(sid[0] + (256 * sid[1]));
        }
    }
    return notes;
}

}  // namespace tileproof::test
