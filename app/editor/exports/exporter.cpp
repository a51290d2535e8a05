#include "app/editor/exports/exporter.h"

#include <QDir>
#include <ranges>

#include "app/editor/dialogs/paths.h"
#include "app/editor/exports/export_options.h"
#include "app/editor/support/text.h"
#include "app/editor/support/worker.h"
#include "app/files/exports/c64_options.h"
#include "app/files/exports/exporting.h"
#include "app/files/exports/pack_details.h"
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

Exporter::Exporter(Document& document, Tabs& tabs, OpenPack& pack, Saver& saver, Messages& messages)
    : document_(document), tabs_(tabs), pack_(pack), saver_(saver), messages_(messages) {
    pool_.setMaxThreadCount(1);
    reportPool_.setMaxThreadCount(1);
    connect(&document, &Document::replaced, this, &Exporter::listFormats);
    listFormats();
}

Exporter::~Exporter() {
    stop();
    reportPool_.waitForDone();
    pool_.waitForDone();
}

void Exporter::stop() {
    std::exchange(stop_, {}).request_stop();
}

void Exporter::setProgress(const QString& progress) {
    progress_ = running_ > 0 ? progress : QString();
    emit progressChanged();
}

void Exporter::listFormats() {
    std::vector<Format> list;
    for (const files::Format* const format : files::formatsFor(files::Access::Write)) {
        if (!hasProgram() && QStringList{"prg", "d64"}.contains(format->extensions.front())) continue;
        if (!format->onlyGame.empty() && format->onlyGame != document_.level().game().spec().id) continue;
        const auto chosen = files::formatFor("level." + format->extensions.front(), {&document_.level(), 1});
        if (!chosen) continue;
        list.push_back({format->name, format->extensions.front()});
    }
    if (hasProgram()) list.push_back({tr("C64 project folder, with sources and a Makefile"), "/"});
    formats_.setRows(std::move(list));
    emit gameChanged();
}

bool Exporter::isSource(const QString& path) const {
    std::set<QString> sources = files::sourcesOf(pack_.entries());
    for (const QString& file : files::filesOf(exportOptionsOf(pack_).c64)) sources.insert(file);
    for (const Tab& tab : tabs_.all()) {
        if (tab.gameLink) sources.insert(tab.file());
        if (tab.link) sources.merge(files::sourcesOf({tab.link->origin().entry}));
    }
    return std::ranges::any_of(sources, [&](const QString& source) { return isSameFile(source, path); }) &&
           QFileInfo::exists(path);
}

bool Exporter::hasProgram() const {
    return c64::runtimeOf(document_.level().game()) != nullptr;
}

QStringList Exporter::assemblers() {
    return toQt({c64::kAssemblers.begin(), c64::kAssemblers.end()});
}

int Exporter::usualAssembler() const {
    return static_cast<int>(files::syntaxOf(exportOptionsOf(pack_).c64.keys).value_or(c64::Syntax::Ca65));
}

QString Exporter::lossesAt(const QString& path) const {
    return sentencesOf(files::lossesAt(path, document_.level()));
}

std::vector<files::Entry> Exporter::entries(bool wholePack) const {
    if (!wholePack) {
        files::Entry entry =
            tabs_.link() != nullptr ? tabs_.link()->origin().entry : files::Entry{.level = document_.level()};
        entry.level = document_.level();
        if (pack_.outlineInView()) entry.section = pack_.entries()[pack_.levelNumber() - 1].section;
        return {entry};
    }
    std::vector<files::Entry> all = pack_.entries();
    for (int index = 0; index < pack_.levelCount(); ++index) {
        if (const Level* const level = pack_.levelAt(index)) all[index].level = *level;
    }
    return all;
}

void Exporter::exportTo(const QString& path, bool wholePack, int assembler) {
    const QString title = tr("Nothing was exported");
    if (isSource(path)) {
        if (!wholePack && saver_.savesTo(path)) {
            saver_.save();
        } else {
            emit messages_.failed(
                title,
                tr("%1: this would replace a file that the levels came from. Choose another name.").arg(path));
        }
        return;
    }
    const QString name = QDir(path).dirName();
    const auto showProgress = [this, name](std::size_t done, std::size_t all) {
        const QString notice =
            tr("Exporting %1: checked %2 of %3…").arg(name, QString::number(done), QString::number(all));
        QMetaObject::invokeMethod(this, [this, notice] { setProgress(notice); }, Qt::QueuedConnection);
    };
    files::Export job{.path = path, .options = exportOptionsOf(pack_)};
    job.options.c64.keys["syntax"] = assemblers().value(assembler);
    job.options.cancel = stop_.get_token();
    job.options.onProgress = showProgress;
    if (const auto outline = pack_.outlineInView(); outline && wholePack)
        job.packs.emplace_back(pack_.file().path, *outline);
    ++running_;
    setProgress(tr("Exporting %1…").arg(name));
    QThreadPool& pool = path.endsWith(".html", Qt::CaseInsensitive) ? reportPool_ : pool_;
    pool.start([=, this, entries = entries(wholePack)] {
        const auto written = guarded([&] { return files::exportTo(entries, job); });
        const auto report = [=, this] {
            --running_;
            setProgress(progress_);
            if (!written && job.options.cancel.stop_requested()) {
                emit messages_.noticed(tr("%1 was not written").arg(name));
                return;
            }
            if (!written) {
                emit messages_.failed(title, toQt(files::describe(path, written.error())));
                return;
            }
            emit messages_.noticed(tr("Exported %1").arg(name));
            // The prompt has already said what one level loses.
            const files::Losses& warnings = wholePack ? written->warnings : written->surprises;
            if (!warnings.empty())
                emit messages_.failed(tr("%1 was written, with warnings").arg(name), sentencesOf(warnings));
        };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    });
}

}  // namespace tileproof::editor
