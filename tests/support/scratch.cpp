#include "tests/support/scratch.h"

#include <QDir>
#include <QProcess>

#include "app/files/disk/disk.h"

namespace tileproof::test {

std::vector<Json> Outcome::lines() const {
    std::vector<Json> parsed;
    for (const Snippet& line : splitLines(out)) parsed.push_back(Json::parse(line.text));
    return parsed;
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    if (!files::writeFile(path(name), bytes)) throw std::runtime_error("cannot write " + name.toStdString());
    return path(name);
}

QByteArray Scratch::read(const QString& name) const {
    return need(files::readFile(path(name)));
}

QStringList Scratch::names() const {
    return QDir(folder_.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

Outcome Scratch::run(const QString& program, const QStringList& arguments, const QString& input) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.setStandardInputFile(input);
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit) {
        throw std::runtime_error((program + ": " + process.errorString()).toStdString());
    }
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

}  // namespace tileproof::test
