#include "app/editor/pack/pack_editor.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

#include "app/editor/dialogs/paths.h"
#include "app/editor/pack/pack_writing.h"
#include "app/editor/support/text.h"
#include "core/game/properties.h"

namespace tileproof::editor {
namespace {

Level titled(Level level, const QString& title) {
    level.setProperty(key::kTitle, title.toStdString());
    return level;
}

}  // namespace

/// Holds whichever of the two drafts the pack does not.
class PackEditor::Step final : public QUndoCommand {
public:
    Step(PackEditor& editor, PackDraft draft, const QString& label)
        : QUndoCommand(label), editor_(editor), draft_(std::move(draft)) {}

    void undo() override { redo(); }
    void redo() override { editor_.show(std::exchange(draft_, editor_.pack_.draft())); }
    [[nodiscard]] int stamp() const { return stamp_; }

private:
    PackEditor& editor_;
    PackDraft draft_;
    int stamp_ = Document::newStroke();
};

PackEditor::PackEditor(Document& document, Tabs& tabs, OpenPack& pack, GameLevels& game, Preferences& preferences,
                       Messages& messages)
    : document_(document), tabs_(tabs), pack_(pack), game_(game), preferences_(preferences), messages_(messages) {
    connect(&pack, &OpenPack::changed, this, &PackEditor::changed);
    connect(&pack, &OpenPack::draftEnding, this, &PackEditor::endDraft);
    connect(&history_, &QUndoStack::indexChanged, this, &PackEditor::changed);
    connect(&history_, &QUndoStack::cleanChanged, this, [this] {
        pack_.setModified(isModified());
        emit changed();
    });
    connect(&pack, &OpenPack::changedOnDisk, this, [this](const PackDraft& draft) {
        const bool wasModified = isModified();
        history_.push(new Step(*this, draft, tr("Reload")));
        history_.setClean();
        if (wasModified)
            emit messages_.failed(tr("Something else has changed the pack"),
                                  tr("It has been read again. Undo brings back your own changes."));
    });
}

PackEditor::~PackEditor() {
    // The stack signals as it is destroyed.
    history_.disconnect(this);
}

void PackEditor::keepUnsavedLevels(const PackDraft& draft) {
    for (const Member& member : draft.members()) {
        if (!member->unsaved) continue;
        member->unsaved->history.resetClean();
        tabs_.openEdited(member->unsaved, false);
    }
}

void PackEditor::endDraft() {
    if (const auto& draft = pack_.draftIfAny(); draft && isModified()) {
        // The tabs may be in the middle of following their files.
        QMetaObject::invokeMethod(this, [this, ended = *draft] { keepUnsavedLevels(ended); }, Qt::QueuedConnection);
        emit messages_.failed(
            tr("Something else has changed %1").arg(QFileInfo(file()).fileName()),
            tr("Its levels are listed as the file now has them. Those that you added are open in tabs."));
    }
    written_.reset();
    history_.clear();
}

void PackEditor::show(PackDraft draft) {
    const int shown = game_.isActive() ? 0 : pack_.levelNumber();
    pack_.setDraft(std::move(draft));
    if (shown == 0 || pack_.levelNumber() > 0 || pack_.levelCount() == 0) return;
    // The open level has left the pack. Its tab stays only if it has something to save.
    const int left = tabs_.currentIndex();
    const bool isNeeded = tabs_.current().isModified();
    const auto edited = tabs_.current().edited;
    pack_.showLevel(std::min(shown, pack_.levelCount()) - 1);
    if (isNeeded || left == tabs_.currentIndex() || tabs_.all()[left].edited != edited) return;
    tabs_.setCurrentIndex(left);
    tabs_.close();
    pack_.showLevel(std::min(shown, pack_.levelCount()) - 1);
}

void PackEditor::change(const QString& label, const std::function<void(PackDraft&, const Member&)>& edit) {
    pack_.followOwnFile();
    if (game_.isActive() || !isEditable()) return;
    PackDraft draft = pack_.draft();
    if (!written_) written_ = draft;
    edit(draft, pack_.memberAt(pack_.levelNumber() - 1));
    if (draft != pack_.draft()) history_.push(new Step(*this, std::move(draft), label));
}

void PackEditor::create(const QString& title, const QString& game, int width, int height, bool withGround) {
    const Level first = newLevel(tabs_.games().require({game.toStdString()}), {width, height}, withGround);
    pack_.openNew(
        {.title = title.simplified(), .sections = {{tr("Levels"), {unsavedMember(titled(first, tr("Level 1")))}}}});
    history_.resetClean();
}

QVariantMap PackEditor::details() const {
    const PackDraft draft = pack_.draftIfAny().value_or(PackDraft());
    return {{"title", draft.title}, {"author", draft.author}, {"about", draft.about}};
}

void PackEditor::setDetails(const QString& title, const QString& author, const QString& about) {
    change(tr("Describe the pack"), [&](PackDraft& draft, const Member& /*open*/) {
        draft.title = title;
        draft.author = author;
        draft.about = about;
    });
}

void PackEditor::setC64Key(const QString& name, const QString& value, bool isOfSection) {
    change(tr("Choose for the C64"), [&](PackDraft& draft, const Member& open) {
        if (!open || !isPack()) return;
        files::C64Keys& keys = isOfSection ? draft.sections[draft.sectionOf(open)].c64 : draft.c64;
        keys[name] = value;
        if (value.isEmpty()) keys.erase(name);
    });
}

void PackEditor::add(const std::vector<Member>& members) {
    change(tr("Add to the pack"), [&](PackDraft& draft, Member last) {
        for (const Member& member : members) draft.insert(member, std::exchange(last, member), true);
    });
    if (!members.empty()) pack_.showLevel(pack_.indexOf(members.front()));
}

void PackEditor::add(const Level& level) {
    game_.isActive() ? game_.add(level) : add({unsavedMember(level)});
}

void PackEditor::addNew() {
    const Level* const like = pack_.levelAt(std::max(0, pack_.levelNumber() - 1));
    const Level& model =
        like != nullptr && (game_.isActive() || !like->game().spec().needsItsFile) ? *like : tabs_.blankLevel();
    Level level = newLevel(model.game(), model.size(), true);
    if (game_.isActive()) return add(level);
    // A new battle of cards is played with the same ones.
    if (model.game().spec().records() != nullptr) level.setListing(model.listing());
    add(titled(std::move(level), tr("Level %1").arg(pack_.levelCount() + 1)));
}

void PackEditor::duplicate() {
    const QString title = toQt(document_.level().property(key::kTitle));
    add(title.isEmpty() ? document_.level() : titled(document_.level(), tr("%1 copy").arg(title)));
}

void PackEditor::addFile(const QString& path) {
    const LoadedFile added(path, tabs_.games());
    const auto refuse = [this](const QString& cause) { emit messages_.failed(tr("Nothing was added"), cause); };
    if (added.wasStopped || game_.isActive()) return;
    if (added.namesOtherFiles())
        return refuse(tr("%1 is a pack or a folder. Add the files that hold its levels.").arg(path));
    std::vector<Member> members;
    for (const files::Entry& entry : added.entries) {
        if (!entry.level) return refuse(faultOf(entry));
        if (isPack()) continue;
        if (entry.level->game().spec().needsItsFile)
            return refuse(tr("A collection cannot hold the levels of %1.").arg(path));
        members.push_back(unsavedMember(*entry.level));
    }
    add(isPack() ? std::vector{std::make_shared<PackMember>(PackMember{fullPathOf(path)})} : members);
}

void PackEditor::addCurrent() {
    const FileLink* const link = tabs_.link();
    if (link == nullptr) return add({std::make_shared<PackMember>(PackMember{.unsaved = document_.edited()})});
    isPack() && link->origin().place.inFile.count == 1 ? addFile(link->file()) : add(document_.level());
}

void PackEditor::remove() {
    if (game_.isActive()) return game_.remove();
    change(tr("Remove from the pack"), [](PackDraft& draft, const Member& open) {
        if (open && draft.members().size() > 1) draft.remove(open);
    });
}

void PackEditor::step(int way) {
    if (game_.isActive()) return game_.move(game_.index(), game_.index() + way);
    change(tr("Move a level"), [way](PackDraft& draft, const Member& open) {
        if (open) draft.step(open, way);
    });
}

void PackEditor::move(int from, int beside, bool isAfter) {
    if (game_.isActive())
        return game_.move(from, beside + (isAfter ? 1 : 0) - (from < beside + (isAfter ? 1 : 0) ? 1 : 0));
    change(tr("Move a level"), [&](PackDraft& draft, const Member& /*open*/) {
        const Member moved = pack_.memberAt(from);
        const Member other = pack_.memberAt(beside);
        if (!moved || !other || moved == other) return;
        draft.remove(moved);
        draft.insert(moved, other, isAfter);
    });
}

void PackEditor::startSection(const QString& name) {
    change(tr("Start a section"), [&](PackDraft& draft, const Member& open) {
        if (open && isPack() && !name.isEmpty()) draft.startSection(open, name);
    });
}

void PackEditor::renameSection(int level, const QString& name) {
    change(tr("Rename a section"), [&](PackDraft& draft, const Member& /*open*/) {
        if (const Member member = pack_.memberAt(level); member && isPack())
            draft.renameSection(draft.sectionOf(member), name);
    });
}

int PackEditor::stampAt(int index) const {
    const auto* const step = dynamic_cast<const Step*>(history_.command(index));
    return step == nullptr ? 0 : step->stamp();
}

void PackEditor::undo() {
    canUndo() && stampAt(history_.index() - 1) > document_.stampOf(document_.step() - 1) ? history_.undo()
                                                                                         : document_.undo();
}

void PackEditor::redo() {
    canRedo() && (!document_.canRedo() || stampAt(history_.index()) < document_.stampOf(document_.step()))
        ? history_.redo()
        : document_.redo();
}

bool PackEditor::save(const QString& path) {
    const int steps = history_.count();
    const bool wasModified = isModified();
    pack_.followOwnFile();
    // The user has just been told of a change on disk.
    if (pack_.kind() == OpenPack::Kind::Other || steps != history_.count() || wasModified != isModified())
        return false;
    const QString target = path.isEmpty() ? file() : path;
    const auto write = [&]() -> Result<void> {
        for (const Member& member : pack_.draft().members()) {
            if (member->unsaved && !member->unsaved->faultyTexts.isEmpty())
                return failure("what you typed in a new level has a fault; mend it, or undo the typing");
        }
        if (pack_.kind() == OpenPack::Kind::Collection)
            return writeCollectionDraft(pack_, tabs_, written_.value_or(pack_.draft()));
        if (!path.isEmpty() && !path.endsWith(".json", Qt::CaseInsensitive))
            return failure("expected a name that ends in .json");
        return writePackDraft(pack_, tabs_, target);
    };
    if (const Result<void> written = write(); !written) {
        emit messages_.failed(tr("%1 was not saved").arg(QFileInfo(target).fileName()),
                              toQt(files::describe(target, written.error())));
        return false;
    }
    written_ = pack_.draft();
    history_.setClean();
    preferences_.noteRecent(target);
    emit messages_.noticed(tr("Saved %1").arg(QFileInfo(target).fileName()));
    emit changed();
    return true;
}

void PackEditor::discard() {
    history_.setClean();
    pack_.revert();
}

QString PackEditor::suggestedPath() const {
    return QDir(tabs_.folder()).filePath(fileNameFor(pack_.title()) + ".json");
}

void PackEditor::play() {
    const QString path = pack_.levelNumber() > 0 && !game_.isActive() ? file() : tabs_.current().file();
    if (!QProcess::startDetached(QCoreApplication::applicationFilePath(), {"--play", "--", fullPathOf(path)}))
        emit messages_.failed(tr("The player could not be started"), QCoreApplication::applicationFilePath());
}

bool PackEditor::restore(const PackDraft& draft, const QString& path, bool isUnchanged) {
    if (!isModified() && path.isEmpty()) {
        pack_.openNew(draft);
        history_.resetClean();
        return true;
    }
    if (LoadedFile left(path, tabs_.games()); !isModified() && (left.namesOtherFiles() || isUnchanged)) {
        const auto readable =
            std::ranges::find_if(left.entries, [](const files::Entry& entry) { return entry.level.has_value(); });
        if (const auto index = static_cast<int>(readable - left.entries.begin()); readable != left.entries.end()) {
            pack_.open(std::move(left), index);
            change(tr("Recover"), [&](PackDraft& now, const Member& /*open*/) {
                // A collection's members must be those that its history has.
                const std::vector<Member> known = std::exchange(now, draft).members();
                for (Member& member : now.sections.front().members) {
                    if (member->index && *member->index < known.size()) member = known[*member->index];
                }
            });
        }
        if (isModified()) return true;
    }
    keepUnsavedLevels(draft);
    return false;
}

}  // namespace tileproof::editor
