#pragma once

// The keys that a game declares as its settings. Each stands for a number, the usual one when the key is absent.

#include "core/game/level.h"
#include "core/game/spec.h"
#include "core/text/snippet.h"

namespace tileproof {

/// Rejects a value that the setting does not allow.
int readSetting(const SettingSpec& setting, Snippet value);
std::string settingText(const SettingSpec& setting, int value);

/// `index` is the setting's place in the game's spec.
int settingOf(const Level& level, std::size_t index);
/// The usual value removes the key.
void setSetting(Level& level, std::size_t index, int value);

}  // namespace tileproof
