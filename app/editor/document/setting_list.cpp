#include "app/editor/document/setting_list.h"

#include "app/editor/support/text.h"

namespace tileproof::editor {

ListOf<SettingRow> settingList() {
    return {{"key", &SettingRow::key},     {"label", &SettingRow::label}, {"words", &SettingRow::words},
            {"least", &SettingRow::least}, {"most", &SettingRow::most},   {"usual", &SettingRow::usual}};
}

void showSettings(ListOf<SettingRow>& list, std::span<const SettingSpec> settings) {
    std::vector<SettingRow> rows;
    for (const SettingSpec& setting : settings) {
        rows.push_back({toQt(setting.key), toQt(setting.label), toQt(setting.words), setting.least, setting.most,
                        setting.usual});
    }
    // Fields are made afresh. One that was reused would clamp its new number to its old range.
    list.setRows({});
    list.setRows(std::move(rows));
}

}  // namespace tileproof::editor
