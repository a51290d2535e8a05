#pragma once

#include <QString>
#include <QStringList>
#include <string>
#include <string_view>
#include <vector>

namespace tileproof::editor {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QStringList toQt(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts) list << toQt(text);
    return list;
}

/// A clause from the core, made to stand alone.
inline QString sentence(std::string_view clause) {
    const QString text = toQt(clause);
    return text.isEmpty() ? text : text.front().toUpper() + text.mid(1) + '.';
}

}  // namespace tileproof::editor
