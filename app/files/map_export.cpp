#include "app/files/map_export.h"

#include <QRegularExpression>

#include "c64/map_source.h"
#include "core/text/properties.h"

namespace tileproof::files {
namespace {

/// Drops accents and straightens punctuation, as the C64 has neither.
std::string plainTitle(const Level& level) {
    static const QRegularExpression kAccent("\\p{M}");
    static const QRegularExpression kDash("\\p{Pd}");
    static const QRegularExpression kQuote("[\\p{Pi}\\p{Pf}]");
    QString title =
        QString::fromUtf8(level.property(key::kTitle)).toUpper().normalized(QString::NormalizationForm_KD);
    return title.remove(kAccent).replace(kDash, "-").replace(kQuote, "'").toStdString();
}

Result<std::string> write(std::span<const Level> levels, const WriteOptions& options,
                          std::string (*render)(const c64::MapData&)) {
    std::vector<Level> plain(levels.begin(), levels.end());
    for (Level& level : plain) level.setProperty(key::kTitle, plainTitle(level));
    const auto data = c64::packLevels(plain, options.loadAddress);
    if (!data) return std::unexpected(data.error());
    return render(*data);
}

}  // namespace

Result<std::string> writeMapBytes(std::span<const Level> levels, const WriteOptions& options) {
    return write(levels, options, c64::rawBytes);
}

Result<std::string> writeMapSource(std::span<const Level> levels, const WriteOptions& options) {
    return write(levels, options, c64::ca65Source);
}

}  // namespace tileproof::files
