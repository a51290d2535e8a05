#include "app/editor/document/typing.h"

#include <QObject>
#include <map>

#include "app/editor/document/source_text.h"
#include "app/editor/support/text.h"
#include "core/game/level_text.h"
#include "core/game/listing.h"
#include "core/game/properties.h"

namespace tileproof::editor {
namespace {

constexpr QStringView kListing = u"[listing]";

/// Bytes that are not UTF-8 are shown as U+FFFD. A line that the user has not changed gets them back.
std::string withBytesOf(const Level& level, const QString& typed) {
    if (!typed.contains(QChar::ReplacementCharacter)) return typed.toStdString();
    const std::string old = writeLevelText(level);
    std::multimap<QString, std::string_view> oldLines;
    for (const Snippet& line : splitLines(old)) oldLines.emplace(toQt(line.text), line.text);
    std::string text;
    for (const QString& line : typed.split('\n')) {
        const auto found = oldLines.lower_bound(line);
        if (found != oldLines.end() && found->first == line) {
            text += oldLines.extract(found).mapped();
        } else {
            text += line.toStdString();
        }
        text += '\n';
    }
    text.pop_back();
    return text;
}

void readValue(const std::string& key, QString value, Level& level) {
    const std::string line = value.replace('\n', ' ').replace('\r', ' ').toStdString();
    if (trim(line) == toQt(level.property(key)).toStdString()) return;
    readProperty({key}, {line}, level);
    if (level.property(key).empty()) level.removeProperty(key);
}

}  // namespace

QString textAt(const Level& level, const QString& place) {
    if (place == kWholeText && level.game().spec().needsItsFile) return sourceOf(level).value_or(QString());
    if (place == kWholeText) return toQt(writeLevelText(level));
    if (place != kListing) return toQt(level.property(place.toStdString()));
    QString lines;
    for (const ListingRow& row : level.listing()) lines += toQt(row.text) + '\n';
    return lines;
}

std::expected<Level, QString> typedInto(const Level& level, const QString& place, const QString& text,
                                        const Registry& games) {
    const bool isSource = level.game().spec().needsItsFile;
    const std::string typed = isSource ? "" : withBytesOf(level, text);
    if (place == kWholeText) {
        auto read = isSource ? levelOfTypedSource(text, level.number(), level.game()) : readLevelText(typed, games);
        if (read) return std::move(*read);
        const auto& [where, message] = read.error();
        return std::unexpected(
            QObject::tr("Line %1, column %2: %3").arg(where.line).arg(where.column).arg(toQt(message)));
    }
    Level edited = level;
    const auto done = attempt([&] {
        place == kListing ? readListing(splitLines(typed), edited) : readValue(place.toStdString(), text, edited);
    });
    if (!done) return std::unexpected(sentence(done.error().message));
    return edited;
}

QString nameOfPlace(const Level& level, const QString& place) {
    if (place == kWholeText) return level.game().spec().needsItsFile ? QObject::tr("source") : QObject::tr("text");
    return place == kListing ? toQt(level.game().spec().listing.value_or(ListingSpec()).name) : place;
}

}  // namespace tileproof::editor
