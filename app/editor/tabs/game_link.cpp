#include "app/editor/tabs/game_link.h"

#include <QFileInfo>

#include "app/editor/document/source_text.h"
#include "app/files/disk/disk.h"
#include "app/files/disk/encoding.h"
#include "app/files/formats/formats.h"

namespace tileproof::editor {

Result<GameLink> GameLink::open(const QString& file) {
    GameLink link;
    link.file_ = file;
    link.stamp_ = files::FileStamp(file);
    const auto bytes = files::readFile(file);
    if (!bytes) return std::unexpected(bytes.error());
    link.text_ = textOfBytes(files::decodeText(*bytes));
    return link;
}

Result<GameLink> GameLink::create(const QString& file, const QString& text) {
    const auto written = files::writeFile(file, QByteArray::fromStdString(bytesOfText(text)));
    return written ? open(file) : std::unexpected(written.error());
}

Result<void> GameLink::save(const QString& text) {
    const auto replace = [&](std::string_view old) -> Result<std::string> {
        if (textOfBytes(old) == text_) return bytesOfText(text);
        return failure("the file has changed since this game was read from it; open it again, or use Save as");
    };
    const auto written =
        QFileInfo::exists(file_)
            ? files::changeFile(file_, [&](const QByteArray& old) { return files::editText(old, replace); })
            : files::writeFile(file_, QByteArray::fromStdString(bytesOfText(text)));
    // The stamp stays stale, so that the next look reads what is really there.
    if (written) text_ = text;
    return written;
}

bool isOfSource(const files::Entry& entry) {
    return entry.format != nullptr && entry.format->onlyGame == puzzlescript::kId;
}

}  // namespace tileproof::editor
