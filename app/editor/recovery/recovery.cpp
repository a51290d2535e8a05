#include "app/editor/recovery/recovery.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUuid>

#include "app/editor/dialogs/paths.h"
#include "app/editor/document/source_text.h"
#include "app/editor/settings/places.h"
#include "app/editor/support/text.h"
#include "app/files/disk/disk.h"
#include "core/game/game.h"
#include "core/game/level_text.h"
#include "core/game/properties.h"

namespace tileproof::editor {
namespace {

std::string stampOf(const QString& path) {
    const QFileInfo file(path);
    return QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()).toStdString();
}

std::vector<Draft> draftsOf(const Tabs& tabs, const OpenPack& pack) {
    std::vector<Draft> drafts;
    if (const auto& draft = pack.draftIfAny(); draft && pack.isModified()) {
        const QString& path = pack.file().path;
        drafts.push_back({.text = textOf(*draft),
                          .file = path.isEmpty() ? path : fullPathOf(path),
                          .original = stampOf(path),
                          .isOfPack = true});
    }
    for (const Tab& tab : tabs.all()) {
        if (!tab.isModified() || (pack.holds(*tab.edited) && tab.edited->faultyTexts.isEmpty())) continue;
        if (const Level& level = tab.edited->level; level.game().spec().needsItsFile) {
            drafts.push_back({.text = bytesOfText(textAt(level, kWholeText)),
                              .faultyTexts = tab.edited->faultyTexts,
                              .file = tab.gameLink ? fullPathOf(tab.file()) : QString(),
                              .original = tab.gameLink ? bytesOfText(tab.gameLink->text()) : "",
                              .levelOfGame = level.number()});
            continue;
        }
        drafts.push_back({writeLevelText(tab.edited->level), tab.edited->faultyTexts});
        if (!tab.link) continue;
        drafts.back().file = fullPathOf(tab.link->file());
        drafts.back().original = writeLevelText(*tab.link->origin().entry.level);
        drafts.back().place = tab.link->origin().place;
    }
    return drafts;
}

/// It is found even in text that does not read as a level.
QString titleOf(const Draft& draft) {
    static const QRegularExpression kTitle("^title[: ](.*)$", QRegularExpression::MultilineOption);
    return kTitle.match(toQt(draft.text)).captured(1).trimmed();
}

QString nameOf(const Draft& draft) {
    if (!draft.file.isEmpty()) return nameOfLevel(draft.file, draft.place.value_or(Place()).inFile);
    if (draft.isOfPack) return Recovery::tr("A new pack");
    const QString title = titleOf(draft);
    return title.isEmpty() ? Recovery::tr("Untitled") : title;
}

QString detailOf(const Draft& draft, const RecoveryFile& file, const Registry& games) {
    const QString time = QLocale().toString(QFileInfo(file.path).lastModified(), QLocale::ShortFormat);
    QStringList sentences{Recovery::tr("As it was at %1.").arg(time)};
    if (!draft.isReadable(games)) sentences << Recovery::tr("It has a fault, and opens as text.");
    if (!file.lock) {
        sentences << (file.host.isEmpty() ? Recovery::tr("Another editor may still have it open.")
                                          : Recovery::tr("An editor on %1 may still have it open.").arg(file.host));
    }
    return sentences.join(' ');
}

}  // namespace

Recovery::Recovery(Document& document, Tabs& tabs, OpenPack& pack, PackEditor& packEditor, Messages& messages)
    : document_(document),
      tabs_(tabs),
      pack_(pack),
      packEditor_(packEditor),
      messages_(messages),
      path_(userDataPath("recovery/" + QUuid::createUuid().toString(QUuid::Id128) + ".json")) {
    delay_.setInterval(500);
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
    // Further edits do not put it off, or a long stroke would never be written.
    const auto schedule = [this] {
        if (!delay_.isActive()) delay_.start();
    };
    connect(&document, &Document::contentChanged, this, schedule);
    connect(&document, &Document::modifiedChanged, this, schedule);
    connect(&tabs, &Tabs::changed, this, schedule);
    connect(&packEditor, &PackEditor::changed, this, schedule);
}

bool Recovery::write() {
    const std::vector<Draft> drafts = isFinished_ ? std::vector<Draft>() : draftsOf(tabs_, pack_);
    const QByteArray bytes = drafts.empty() ? QByteArray() : writeDrafts(drafts);
    if (bytes == written_) return true;
    if (bytes.isEmpty()) {
        QFile::remove(path_);
        lock_.reset();
    } else {
        if (!lock_) lock_ = lockRecoveryFile(path_);
        if (const auto done = files::writeFile(path_, bytes); !done) {
            if (!std::exchange(hasFailed_, true))
                emit messages_.failed(tr("Unsaved work would not outlive a crash"),
                                      toQt(files::describe(path_, done.error())));
            return false;
        }
    }
    written_ = bytes;
    hasFailed_ = false;
    emit written();
    return true;
}

void Recovery::finish() {
    isFinished_ = true;
    write();
}

void Recovery::offer() {
    RecoveryFolder found = readRecoveryFolder(QFileInfo(path_).path());
    leftFiles_ = std::move(found.files);
    std::vector<Offer> offers;
    for (const RecoveryFile& file : leftFiles_) {
        for (const Draft& draft : file.drafts)
            offers.push_back({nameOf(draft), detailOf(draft, file, tabs_.games())});
    }
    offered_.setRows(std::move(offers));
    if (!found.remarks.isEmpty())
        emit messages_.failed(tr("Some unsaved work could not be recovered"), found.remarks.join('\n'));
}

bool Recovery::restoreGame(const Draft& draft, int number) {
    const Result<GameLink> link = GameLink::open(draft.file);
    const auto holdsIt = [&](const Tab& tab) {
        return tab.gameLink && isSameFile(tab.file(), draft.file) && tab.isModified();
    };
    const bool isLinked = link && link->text() == textOfBytes(draft.original) &&
                          std::ranges::none_of(tabs_.all(), holdsIt) && tabs_.openGame(draft.file);
    if (isLinked) {
        document_.setText(kWholeText, textOfBytes(draft.text));
        document_.showLevelOfGame(number);
    } else {
        tabs_.openSource(textOfBytes(draft.text), number);
        tabs_.linkGame(std::nullopt);
    }
    for (const auto& [place, text] : draft.faultyTexts.asKeyValueRange()) document_.setText(place, text);
    return isLinked || draft.file.isEmpty();
}

bool Recovery::restoreDraft(const Draft& draft) {
    if (const auto pack = draft.isOfPack ? draftFrom(draft.text, tabs_.games()) : std::nullopt)
        return packEditor_.restore(*pack, draft.file, stampOf(draft.file) == draft.original);
    if (draft.levelOfGame) return restoreGame(draft, *draft.levelOfGame);
    const Result<Level> level = readLevelText(draft.text, tabs_.games());
    bool isLinked = false;
    if (!draft.file.isEmpty()) {
        const LoadedFile file(draft.file, tabs_.games());
        const auto origin = file.findUnchanged(
            draft.place, [&](const Level& found) { return writeLevelText(found) == draft.original; });
        tabs_.followFiles(&file);
        // Two drafts of one level cannot share its tab.
        const Tab* const tab = origin ? tabs_.tabOf(origin->entry) : nullptr;
        if (origin && (tab == nullptr || !tab->isModified())) {
            tabs_.open(*origin, file.stamp, false);
            isLinked = true;
        }
    }
    if (isLinked) {
        if (level) document_.edit(*level, tr("Recover"));
    } else if (level) {
        tabs_.openUnsaved(*level);
    } else {
        Level blank = tabs_.blankLevel();
        if (const QString title = titleOf(draft); !title.isEmpty())
            blank.setProperty(key::kTitle, title.toStdString());
        tabs_.openUnsaved(std::move(blank));
    }
    if (level) {
        for (const auto& [place, text] : draft.faultyTexts.asKeyValueRange()) document_.setText(place, text);
    } else {
        document_.setText("[text]", toQt(draft.text));
        emit restoredAsText();
    }
    return isLinked || draft.file.isEmpty();
}

void Recovery::restore() {
    QStringList unlinked;
    for (const RecoveryFile& file : leftFiles_) {
        for (const Draft& draft : file.drafts) {
            if (!restoreDraft(draft)) unlinked << nameOf(draft);
        }
    }
    if (!unlinked.isEmpty()) {
        emit messages_.failed(tr("Some work was recovered without its file"),
                              tr("%1\n\nThe file has changed, or it is not certain which of its levels the work "
                                 "belongs to. Save will ask for a new name, so that nothing is overwritten.")
                                  .arg(unlinked.join('\n')));
    }
    // The old files go only once the levels are safe in ours.
    if (write()) {
        discard();
    } else {
        postpone();
    }
}

void Recovery::discard() {
    for (const RecoveryFile& file : leftFiles_) {
        if (const QString remark = file.dismiss(tabs_.games()); !remark.isEmpty()) emit messages_.noticed(remark);
    }
    postpone();
}

void Recovery::postpone() {
    leftFiles_.clear();
    offered_.setRows({});
}

}  // namespace tileproof::editor
