#include "app/files/disk/encoding.h"

#include <QString>
#include <QStringConverter>
#include <algorithm>
#include <vector>

#include "app/files/formats/byte_escapes.h"

namespace tileproof::files {
namespace {

constexpr QByteArrayView kUtf8Mark("\xEF\xBB\xBF");

QStringConverter::Encoding encodingOf(const QByteArray& bytes) {
    return QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
}

/// Of each line. That of the last may be empty.
std::vector<std::string_view> lineEndingsOf(std::string_view text) {
    std::vector<std::string_view> endings;
    while (!text.empty()) {
        text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
        endings.push_back(text.substr(0, text.starts_with("\r\n") ? 2 : 1));
        text.remove_prefix(endings.back().size());
    }
    return endings;
}

}  // namespace

std::string decodeText(const QByteArray& bytes) {
    if (const auto encoding = encodingOf(bytes); encoding != QStringConverter::Utf8)
        return QString(QStringDecoder(encoding).decode(bytes)).toStdString();
    return bytes.toStdString().erase(0, bytes.startsWith(kUtf8Mark) ? kUtf8Mark.size() : 0);
}

std::optional<int> firstLineNotUtf8(const QByteArray& bytes) {
    if (encodingOf(bytes) != QStringConverter::Utf8 || bytes.isValidUtf8()) return std::nullopt;
    std::string_view rest(bytes.constData(), bytes.size());
    for (int line = 1;; ++line) {
        const std::size_t end = rest.find_first_of("\r\n");
        if (end == std::string_view::npos || !QByteArrayView(rest.substr(0, end)).isValidUtf8()) return line;
        rest.remove_prefix(end + (rest.substr(end).starts_with("\r\n") ? 2 : 1));
    }
}

Result<QByteArray> editText(const QByteArray& bytes, const TextEdit& edit) {
    const auto encode = [&](const std::string& text) -> QByteArray {
        if (const auto encoding = encodingOf(bytes); encoding != QStringConverter::Utf8)
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(QString::fromStdString(text));
        const QByteArray mark = bytes.startsWith(kUtf8Mark) ? kUtf8Mark.toByteArray() : QByteArray();
        return mark + QByteArray::fromStdString(text);
    };
    const std::string old = decodeText(bytes);
    if (encode(old) != bytes) return failure(kDamagedText);
    const auto text = edit(old);
    if (!text) return std::unexpected(text.error());
    QByteArray edited = encode(*text);
    if (encodingOf(edited) != encodingOf(bytes))
        return failure("the edit would leave stray bytes at the start, where they read as a byte-order mark");
    return edited;
}

Result<QByteArray> editEscapedText(const QByteArray& bytes, const TextEdit& edit) {
    return editText(bytes, [&](std::string_view text) -> Result<std::string> {
        const std::string escaped = escapeInvalidBytes(text);
        if (escaped == text) return edit(text);
        if (unescapeBytes(escaped) != text) return failure(kDamagedText);
        const auto edited = edit(escaped);
        return edited ? unescapeBytes(*edited) : edited;
    });
}

std::string_view usualLineEnding(std::string_view text) {
    const std::vector<std::string_view> endings = lineEndingsOf(text);
    const auto countOf = [&](std::string_view ending) { return std::ranges::count(endings, ending); };
    return std::ranges::max(std::initializer_list<std::string_view>{"\n", "\r\n", "\r"}, {}, countOf);
}

std::string withLineEndingsOf(std::string_view old, std::string_view text) {
    std::vector<std::string_view> endings = lineEndingsOf(old);
    // In a file with several kinds, each line keeps its own unless lines come or go.
    if (const auto lines = std::ranges::count(text, '\n'); lines != std::ssize(endings)) {
        const bool lacksLast = !endings.empty() && endings.back().empty();
        endings.assign(lines, usualLineEnding(old));
        if (lacksLast && lines > 0) endings.back() = {};
    }
    std::string result;
    for (const std::string_view ending : endings) {
        const std::size_t end = text.find('\n');
        (result += text.substr(0, end)) += ending;
        text.remove_prefix(end + 1);
    }
    return result += text;
}

}  // namespace tileproof::files
