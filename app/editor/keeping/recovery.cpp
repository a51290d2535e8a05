#include "app/editor/keeping/recovery.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include "app/editor/kept_file.h"
#include "app/editor/places.h"
#include "app/editor/text.h"
#include "app/files/disk.h"
#include "core/text/level_text.h"
#include "core/text/properties.h"

namespace tileproof::editor {
namespace {

constexpr int kFormat = 1;

/// Null if a living editor has it, or the folder cannot be written.
std::unique_ptr<QLockFile> lockOf(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // Age says nothing: an editor may run for weeks.
    lock->setStaleLockTime(0);
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

}  // namespace

Recovery::Recovery(Document& document, Storage& storage)
    : document_(document),
      storage_(storage),
      path_(userDataPath("recovery/" + QUuid::createUuid().toString(QUuid::Id128) + ".json")) {
    delay_.setInterval(500);
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
    // Further edits do not put it off, or a long stroke would never be written.
    const auto schedule = [this] {
        if (!delay_.isActive()) delay_.start();
    };
    connect(&document, &Document::contentChanged, this, schedule);
    connect(&storage, &Storage::tabsChanged, this, schedule);
}

bool Recovery::write() {
    QJsonArray levels;
    for (const auto& [sheet, origin] : isFinished_ ? std::vector<Storage::Unsaved>() : storage_.unsaved()) {
        QJsonObject fields{{"text", toQt(writeLevelText(sheet->level))}};
        QJsonObject faulty;
        for (const auto& [place, text] : sheet->faultyTexts.asKeyValueRange()) faulty[place] = text;
        if (!faulty.isEmpty()) fields["faulty"] = faulty;
        if (origin != nullptr) {
            fields["file"] = QFileInfo(origin->file).absoluteFilePath();
            fields["original"] = toQt(writeLevelText(*origin->level));
        }
        levels << fields;
    }
    const QByteArray bytes =
        levels.isEmpty() ? QByteArray() : QJsonDocument({{"format", kFormat}, {"levels", levels}}).toJson();
    if (bytes == written_) return true;
    if (bytes.isEmpty()) {
        QFile::remove(path_);
        lock_.reset();
    } else {
        if (!lock_) lock_ = lockOf(path_);
        if (const auto done = files::writeFile(path_, bytes); !done) {
            if (!std::exchange(hasFailed_, true))
                emit storage_.failed(tr("Unsaved work would not outlive a crash"),
                                     toQt(files::describe(path_, done.error())));
            return false;
        }
    }
    written_ = bytes;
    hasFailed_ = false;
    return true;
}

void Recovery::finish() {
    isFinished_ = true;
    write();
}

std::vector<Recovery::Draft> Recovery::draftsIn(const QJsonObject& root) {
    std::vector<Draft> drafts;
    for (const auto& entry : root["levels"].toArray()) {
        const QJsonObject fields = entry.toObject();
        auto level = readLevelText(fields["text"].toString().toStdString());
        if (!level) return {};
        drafts.push_back({std::move(*level), fields["file"].toString(), fields["original"].toString().toStdString(),
                          fields["faulty"].toObject()});
    }
    return drafts;
}

void Recovery::offer() {
    QStringList remarks;
    for (const QFileInfo& file : QFileInfo(path_).dir().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const QString path = file.filePath();
        auto lock = lockOf(path);
        if (!lock || !QFileInfo::exists(path)) continue;
        if (const auto root = readKeptJson(path, kFormat); !root) {
            remarks << toQt(files::describe(path, root.error()));
        } else if (std::vector<Draft> drafts = draftsIn(*root); drafts.empty()) {
            remarks << setAside(path);
        } else {
            orphans_.push_back({path, std::move(lock), std::move(drafts)});
        }
    }
    emit offeredChanged();
    if (!remarks.isEmpty())
        emit storage_.failed(tr("Some unsaved work could not be recovered"), remarks.join('\n'));
}

QStringList Recovery::offered() const {
    QStringList names;
    for (const Orphan& orphan : orphans_) {
        const QString time = QLocale().toString(QFileInfo(orphan.path).lastModified(), QLocale::ShortFormat);
        for (const Draft& draft : orphan.drafts) {
            const QString name =
                draft.file.isEmpty() ? toQt(draft.level.property(key::kTitle)) : QFileInfo(draft.file).fileName();
            names << tr("%1, as it was at %2").arg(name.isEmpty() ? tr("Untitled") : name, time);
        }
    }
    return names;
}

void Recovery::restore() {
    for (const Orphan& orphan : orphans_) {
        for (const Draft& draft : orphan.drafts) {
            const std::vector<files::Entry> entries =
                draft.file.isEmpty() ? std::vector<files::Entry>() : files::load(draft.file);
            // If its file has changed meanwhile, it opens untitled, so that saving cannot undo that change.
            const auto origin = std::ranges::find_if(entries, [&](const files::Entry& entry) {
                return entry.level && writeLevelText(*entry.level) == draft.original;
            });
            storage_.openUnsaved(draft.level, origin == entries.end() ? nullptr : &*origin);
            for (const QString& place : draft.faulty.keys())
                document_.setText(place, draft.faulty[place].toString());
        }
    }
    // The old files go only once the levels are safe in ours.
    if (write()) {
        discard();
    } else {
        postpone();
    }
}

void Recovery::discard() {
    for (const Orphan& orphan : orphans_) QFile::remove(orphan.path);
    postpone();
}

void Recovery::postpone() {
    orphans_.clear();
    emit offeredChanged();
}

}  // namespace tileproof::editor
