#include "app/editor/exports/emulator.h"

#include <QFileInfo>
#include <QSettings>

#include "app/editor/exports/export_options.h"
#include "app/editor/support/text.h"
#include "app/files/exports/c64_export.h"
#include "app/files/exports/emulator.h"

namespace tileproof::editor {
namespace {

constexpr auto kChosenKey = "c64/emulator";

}  // namespace

QString Emulator::chosen() {
    return QSettings().value(kChosenKey).toString();
}

void Emulator::choose(const QString& path) {
    QSettings().setValue(kChosenKey, path.trimmed());
    emit chosenChanged();
}

QString Emulator::installed() {
    return files::installedEmulator();
}

void Emulator::run() {
    const QString program = chosen().isEmpty() ? installed() : chosen();
    if (program.isEmpty()) {
        refuse(
            tr("Install VICE, or the packages mame and open-roms, or say on the C64 page where your emulator is."));
        return;
    }
    worker_.start([this, program, level = document_.level(), options = levelOptionsOf(pack_), name = tabs_.name(),
                   folder = folder_.path()](const Worker::Line& line) {
        const auto arguments = guarded([&] {
            const auto prg = files::writeProgram({&level, 1}, options);
            return prg ? files::prepareEmulator(program, folder, QByteArray::fromStdString(*prg))
                       : std::unexpected(prg.error());
        });
        line.post([=, this] {
            arguments ? launch(program, *arguments) : refuse(toQt(files::describe(name, arguments.error())));
        });
    });
}

void Emulator::launch(const QString& program, const QStringList& arguments) {
    close();
    process_ = std::make_unique<QProcess>();
    process_->setWorkingDirectory(folder_.path());
    process_->setProcessChannelMode(QProcess::MergedChannels);
    connect(process_.get(), &QProcess::started, this,
            [this, program] { emit messages_.noticed(tr("Started %1").arg(QFileInfo(program).fileName())); });
    connect(process_.get(), &QProcess::errorOccurred, this, [this, program](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) refuse(program + ": " + process_->errorString());
    });
    // A crash is not reported, as MAME often has one on its way out.
    connect(process_.get(), &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        if (status == QProcess::NormalExit && code != 0)
            emit messages_.failed(tr("The emulator stopped with an error"),
                                  QString::fromLocal8Bit(process_->readAll().right(600)));
    });
    process_->start(program, arguments);
}

void Emulator::refuse(const QString& cause) {
    emit messages_.failed(tr("The emulator was not started"), cause);
}

void Emulator::close() {
    if (!process_) return;
    process_->disconnect(this);
    process_->kill();
    process_->waitForFinished();
}

}  // namespace tileproof::editor
