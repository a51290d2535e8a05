#include "core/game/settings.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/game/game.h"
#include "core/text/wording.h"

namespace tileproof {

int readSetting(const SettingSpec& setting, Snippet value) {
    if (value.empty()) return setting.usual;
    if (setting.words.empty()) {
        const auto number = parseNumber(value.text);
        if (number && *number >= setting.least && *number <= setting.most) return *number;
        reject(value.where, fmt::format("expected {} to be a number from {} to {}, not {}", setting.key,
                                        setting.least, setting.most, quote(value.text)));
    }
    const auto word = std::ranges::find(setting.words, lowered(value.text));
    if (word != setting.words.end()) return static_cast<int>(word - setting.words.begin());
    reject(value.where, fmt::format("expected {} to be {}, not {}", setting.key, alternatives(setting.words),
                                    quote(value.text)));
}

std::string settingText(const SettingSpec& setting, int value) {
    return setting.words.empty() ? std::to_string(value) : setting.words[value];
}

int settingOf(const Level& level, std::size_t index) {
    const SettingSpec& setting = level.game().spec().settings[index];
    return readSetting(setting, {level.property(setting.key)});
}

void setSetting(Level& level, std::size_t index, int value) {
    const SettingSpec& setting = level.game().spec().settings[index];
    if (value == setting.usual) {
        level.removeProperty(setting.key);
    } else {
        level.setProperty(setting.key, settingText(setting, value));
    }
}

}  // namespace tileproof
