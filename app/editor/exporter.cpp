#include "app/editor/exporter.h"

#include <QDir>
#include <QSettings>
#include <ranges>

#include "app/editor/text.h"
#include "app/files/c64_export.h"
#include "app/files/emulator.h"
#include "app/files/exporting.h"
#include "app/files/losses.h"

namespace tileproof::editor {
namespace {

constexpr auto kEmulatorKey = "c64/emulator";

QString sentencesOf(const files::Losses& losses) {
    constexpr std::size_t kMost = 8;
    QStringList sentences;
    for (const std::string& loss : losses | std::views::take(kMost)) sentences << sentence(loss);
    if (losses.size() > kMost) sentences << Exporter::tr("And %1 more.").arg(losses.size() - kMost);
    return sentences.join(' ');
}

/// A fault on another thread would end the editor, and its unsaved work.
Result<void> guarded(const std::function<Result<void>()>& work) {
    try {
        return work();
    } catch (const std::exception& fault) {
        return failure(fault.what());
    }
}

}  // namespace

Exporter::Exporter(Document& document, Storage& storage) : document_(document), storage_(storage) {
    pool_.setMaxThreadCount(1);
    reportPool_.setMaxThreadCount(1);
    connect(&document, &Document::replaced, this, &Exporter::formatsChanged);
}

Exporter::~Exporter() {
    closing_.request_stop();
    reportPool_.waitForDone();
    pool_.waitForDone();
    closeEmulator();
}

QVariantList Exporter::formats() const {
    QVariantList list;
    for (const files::Format* const format : files::formatsFor(files::Access::Write)) {
        if (!hasProgram() && QStringList{"prg", "d64"}.contains(format->extensions.front())) continue;
        if (format->onlyGame != nullptr && format->onlyGame != &document_.level().game()) continue;
        list << QVariantMap{{"name", format->name}, {"extension", format->extensions.front()}};
    }
    if (hasProgram())
        list << QVariantMap{{"name", tr("C64 project folder, with sources and a Makefile")}, {"extension", "/"}};
    return list;
}

bool Exporter::hasProgram() const {
    return c64::runtimeOf(document_.level().game()) != nullptr;
}

QStringList Exporter::assemblers() {
    return toQt({c64::kAssemblers.begin(), c64::kAssemblers.end()});
}

QString Exporter::emulator() {
    return QSettings().value(kEmulatorKey).toString();
}

void Exporter::setEmulator(const QString& path) {
    QSettings().setValue(kEmulatorKey, path.trimmed());
    emit emulatorChanged();
}

QString Exporter::installedEmulator() {
    return files::installedEmulator();
}

QString Exporter::lossesAt(const QString& path) const {
    return sentencesOf(files::lossesAt(path, document_.level()));
}

std::vector<files::Entry> Exporter::entries(bool wholePack) const {
    if (!wholePack) {
        files::Entry entry =
            storage_.entry() != nullptr ? *storage_.entry() : files::Entry{.level = document_.level()};
        entry.level = document_.level();
        return {entry};
    }
    std::vector<files::Entry> all;
    for (int index = 0; index < storage_.levelCount(); ++index) {
        all.push_back(storage_.packEntry(index));
        if (const Level* const level = storage_.packLevel(index)) all.back().level = *level;
    }
    return all;
}

void Exporter::exportTo(const QString& path, bool wholePack, int assembler) {
    const QString title = tr("Nothing was exported");
    if (storage_.isSource(path)) {
        if (!wholePack && storage_.isSavedAt(path)) {
            storage_.save();
        } else {
            emit storage_.failed(
                title,
                tr("%1: this would replace a file that the levels came from. Choose another name.").arg(path));
        }
        return;
    }
    const QString name = QDir(path).dirName();
    const auto showProgress = [this, name](std::size_t done, std::size_t all) {
        const QString notice =
            tr("Exporting %1: checked %2 of %3…").arg(name, QString::number(done), QString::number(all));
        QMetaObject::invokeMethod(this, [this, notice] { emit storage_.noticed(notice); }, Qt::QueuedConnection);
    };
    const files::WriteOptions options{.syntax = static_cast<c64::Syntax>(assembler),
                                      .title = storage_.title(),
                                      .cancel = closing_.get_token(),
                                      .onProgress = showProgress};
    const auto losses = std::make_shared<files::Losses>();
    emit storage_.noticed(tr("Exporting %1…").arg(name));
    start(
        path.endsWith(".html", Qt::CaseInsensitive) ? reportPool_ : pool_, title, path,
        [=, entries = entries(wholePack)]() -> Result<void> {
            const auto written = files::exportTo(path, entries, options, true);
            if (!written) return std::unexpected(written.error());
            *losses = files::summaryOf(*written);
            return {};
        },
        [=, this] {
            emit storage_.noticed(tr("Exported %1").arg(name));
            // The prompt has already said what one level loses.
            if (wholePack && !losses->empty())
                emit storage_.failed(tr("%1 does not hold everything").arg(name), sentencesOf(*losses));
        });
}

void Exporter::runInEmulator() {
    const QString title = tr("The emulator was not started");
    const QString program = emulator().isEmpty() ? installedEmulator() : emulator();
    if (program.isEmpty()) {
        emit storage_.failed(title, tr("Install VICE, or the packages mame and open-roms, or say in the C64 panel "
                                       "where your emulator is."));
        return;
    }
    const auto arguments = std::make_shared<QStringList>();
    start(
        pool_, title, storage_.name(),
        [=, level = document_.level(), name = storage_.title(), folder = emulatorFolder_.path()]() -> Result<void> {
            const auto prg = files::writeProgram({&level, 1}, {.title = name});
            const auto prepared = prg ? files::prepareEmulator(program, folder, QByteArray::fromStdString(*prg))
                                      : std::unexpected(prg.error());
            if (!prepared) return std::unexpected(prepared.error());
            *arguments = *prepared;
            return {};
        },
        [=, this] { launch(program, *arguments); });
}

void Exporter::start(QThreadPool& pool, const QString& failureTitle, const QString& path,
                     std::function<Result<void>()> work, std::function<void()> finish) {
    pool.start([=, this, work = std::move(work), finish = std::move(finish)] {
        const Result<void> result = guarded(work);
        const auto report = [=, this] {
            if (result) {
                finish();
            } else {
                emit storage_.failed(failureTitle, toQt(files::describe(path, result.error())));
            }
        };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    });
}

void Exporter::launch(const QString& program, const QStringList& arguments) {
    closeEmulator();
    process_ = std::make_unique<QProcess>();
    process_->setWorkingDirectory(emulatorFolder_.path());
    process_->setProcessChannelMode(QProcess::MergedChannels);
    connect(process_.get(), &QProcess::started, this,
            [this, program] { emit storage_.noticed(tr("Started %1").arg(QFileInfo(program).fileName())); });
    connect(process_.get(), &QProcess::errorOccurred, this, [this, program](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit storage_.failed(tr("The emulator was not started"), program + ": " + process_->errorString());
    });
    // A crash is not reported, as MAME often has one on its way out.
    connect(process_.get(), &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        if (status == QProcess::NormalExit && code != 0)
            emit storage_.failed(tr("The emulator stopped with an error"),
                                 QString::fromLocal8Bit(process_->readAll().right(600)));
    });
    process_->start(program, arguments);
}

void Exporter::closeEmulator() {
    if (!process_) return;
    process_->disconnect(this);
    process_->kill();
    process_->waitForFinished();
}

}  // namespace tileproof::editor
