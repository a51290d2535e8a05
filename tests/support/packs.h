#pragma once

#include "tests/support/scratch.h"

namespace tileproof::test {

/// Writes a pack of one section. Each level has a title of one letter, and is won by walking east: once for A,
/// twice for B and so on. A small letter is the same title with a revised board, and ? is a level with a fault.
inline QString writeLetterPack(const Scratch& scratch, const QString& letters) {
    Json paths = Json::array();
    for (const QChar letter : letters) {
        const int steps = letter == '?' ? 0 : letter.toUpper().unicode() - 'A' + 1;
        const QString board = QString(steps + 1, letter.isUpper() ? '1' : '2') + "\n[actors]\nS" +
                              QString(std::max(steps - 1, 0), '.');
        const QString name = QString::number(paths.size()) + ".level";
        scratch.write(name, QString("game: slinkers\ntitle: %1\nhint: Go east.\n[heights]\n%2F")
                                .arg(QString(letter.toUpper()), board)
                                .toUtf8());
        paths.push_back(name.toStdString());
    }
    const Json pack{{"title", "Letters"}, {"sections", {{"Simple", paths}}}};
    return scratch.write("pack.json", QByteArray::fromStdString(pack.dump()));
}

}  // namespace tileproof::test
