#pragma once

#include <span>

#include "app/editor/support/row_model.h"
#include "core/game/spec.h"

namespace tileproof::editor {

/// A key that is one of some words, the default first, or else a number.
struct SettingRow {
    QString key;
    QString label;
    QStringList words;
    int least = 0;
    int most = 0;
    int usual = 0;
};

/// The roles are named as the members are.
ListOf<SettingRow> settingList();
void showSettings(ListOf<SettingRow>& list, std::span<const SettingSpec> settings);

}  // namespace tileproof::editor
