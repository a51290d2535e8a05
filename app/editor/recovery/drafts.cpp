#include "app/editor/recovery/drafts.h"

#include <nlohmann/json.hpp>

#include "app/editor/pack/pack_draft.h"
#include "app/editor/settings/user_file.h"
#include "app/files/formats/byte_escapes.h"
#include "core/game/level_text.h"

namespace tileproof::editor {
namespace {

using Json = nlohmann::json;

constexpr int kFormat = 1;

Json jsonOfText(const std::string& text) {
    return files::escapeBytes(text);
}

std::string textOf(const Json& value) {
    return value.is_string() ? files::unescapeBytes(value.get<std::string>()) : std::string();
}

Json jsonOfRank(Rank rank) {
    return {{"number", rank.number}, {"of", rank.count}};
}

std::optional<Rank> rankOf(const Json& value) {
    const Json& number = memberOf(value, "number");
    const Json& count = memberOf(value, "of");
    if (!number.is_number_unsigned() || !count.is_number_unsigned()) return std::nullopt;
    if (number < 1U || number > count || count > unsigned{std::numeric_limits<int>::max()}) return std::nullopt;
    return Rank{number.get<int>(), count.get<int>()};
}

Draft draftOf(const Json& fields) {
    Draft draft{.text = textOf(memberOf(fields, "text")),
                .file = stringOf(memberOf(fields, "file")),
                .original = textOf(memberOf(fields, "original"))};
    // Whatever stands in place of a draft may still be of use to its author.
    if (draft.text.empty()) draft.text = fields.is_string() ? textOf(fields) : fields.dump(2);
    if (const Json& faulty = memberOf(fields, "faulty"); faulty.is_object()) {
        for (auto typed = faulty.begin(); typed != faulty.end(); ++typed)
            draft.faultyTexts[QString::fromStdString(typed.key())] = stringOf(*typed);
    }
    const std::optional<Rank> inFile = rankOf(memberOf(fields, "level"));
    const std::optional<Rank> amongCopies = rankOf(memberOf(fields, "copy"));
    if (inFile && amongCopies) draft.place = Place{*inFile, *amongCopies};
    if (const Json& open = memberOf(fields, "levelOfGame"); open.is_number_unsigned())
        draft.levelOfGame = open.get<int>();
    draft.isOfPack = memberOf(fields, "pack") == true;
    return draft;
}

}  // namespace

bool Draft::isReadable(const Registry& games) const {
    if (isOfPack) return draftFrom(text, games).has_value();
    return levelOfGame || readLevelText(text, games);
}

QByteArray writeDrafts(std::span<const Draft> drafts) {
    Json levels = Json::array();
    for (const Draft& draft : drafts) {
        Json& fields = levels.emplace_back();
        fields["text"] = jsonOfText(draft.text);
        for (const auto& [place, text] : draft.faultyTexts.asKeyValueRange())
            fields["faulty"][place.toStdString()] = text.toStdString();
        if (!draft.file.isEmpty()) {
            fields["file"] = draft.file.toStdString();
            fields["original"] = jsonOfText(draft.original);
        }
        if (const auto number = draft.levelOfGame) fields["levelOfGame"] = *number;
        if (draft.isOfPack) fields["pack"] = true;
        if (const auto place = draft.place) {
            fields["level"] = jsonOfRank(place->inFile);
            fields["copy"] = jsonOfRank(place->amongCopies);
        }
    }
    return bytesOfUserJson({{"format", kFormat}, {"levels", std::move(levels)}});
}

Result<std::vector<Draft>> readDrafts(const QString& path) {
    const auto root = readUserJson(path, kFormat);
    if (!root) return std::unexpected(root.error());
    std::vector<Draft> drafts;
    if (const Json& levels = memberOf(*root, "levels"); levels.is_array()) {
        for (const Json& fields : levels) drafts.push_back(draftOf(fields));
    }
    return drafts;
}

}  // namespace tileproof::editor
