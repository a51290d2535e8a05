#include "app/files/saving.h"

#include "app/files/disk.h"
#include "core/text/level_text.h"

namespace tileproof::files {

Result<QByteArray> encode(const QString& path, std::span<const Level> levels, const QByteArray& nativeBytes,
                          const WriteOptions& options) {
    const auto format = formatOf(path, Access::Write);
    if (!format) return std::unexpected(format.error());
    if (*format == &nativeFormat() && levels.size() == 1) {
        const auto original = readLevelText(decodeText(nativeBytes));
        if (original && *original == levels.front()) return nativeBytes;
    }
    const auto text = (*format)->write(levels, options);
    if (!text) return std::unexpected(text.error());
    return QByteArray::fromStdString(*text);
}

}  // namespace tileproof::files
