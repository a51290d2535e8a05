#include "app/editor/exporter.h"

#include <QDir>
#include <ranges>

#include "app/editor/text.h"
#include "app/editor/worker.h"
#include "app/files/exporting.h"
#include "app/files/losses.h"
#include "c64/runtime.h"

namespace tileproof::editor {
namespace {

QString sentencesOf(const files::Losses& losses) {
    constexpr std::size_t kMost = 8;
    QStringList sentences;
    for (const std::string& loss : losses | std::views::take(kMost)) sentences << sentence(loss);
    if (losses.size() > kMost) sentences << Exporter::tr("And %1 more.").arg(losses.size() - kMost);
    return sentences.join(' ');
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
    emit storage_.noticed(tr("Exporting %1…").arg(name));
    QThreadPool& pool = path.endsWith(".html", Qt::CaseInsensitive) ? reportPool_ : pool_;
    pool.start([=, this, entries = entries(wholePack)] {
        const auto losses = guarded([&]() -> Result<files::Losses> {
            const auto written = files::exportTo(path, entries, options, true);
            if (!written) return std::unexpected(written.error());
            return files::summaryOf(*written);
        });
        const auto report = [=, this] {
            if (!losses) {
                emit storage_.failed(title, toQt(files::describe(path, losses.error())));
                return;
            }
            emit storage_.noticed(tr("Exported %1").arg(name));
            // The prompt has already said what one level loses.
            if (wholePack && !losses->empty())
                emit storage_.failed(tr("%1 does not hold everything").arg(name), sentencesOf(*losses));
        };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    });
}

}  // namespace tileproof::editor
