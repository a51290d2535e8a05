#pragma once

#include <QTemporaryDir>

#include "tests/support/fixtures.h"

namespace tileproof::test {

struct Outcome {
    int status = -1;
    std::string out;
    std::string errors;

    [[nodiscard]] std::vector<Json> lines() const;
};

/// A temporary folder to write files and run programs in.
class Scratch {
public:
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    /// Gives the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    /// Throws if there is no such file.
    [[nodiscard]] QByteArray read(const QString& name) const;
    [[nodiscard]] QStringList names() const;

    /// Throws if the program does not start, or crashes. `input` is the path of its standard input.
    Outcome run(const QString& program, const QStringList& arguments, const QString& input = {}) const;
    Outcome tileproof(const QStringList& arguments) const { return run(programPath("tileproof"), arguments); }

private:
    QTemporaryDir folder_;
};

}  // namespace tileproof::test
