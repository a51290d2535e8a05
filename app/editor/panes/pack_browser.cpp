#include "app/editor/panes/pack_browser.h"

#include "app/editor/support/text.h"
#include "app/editor/view/icons.h"
#include "core/game/level_text.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "solver/aids/difficulty.h"
#include "solver/prover.h"

namespace tileproof::editor {
namespace {

enum Role : std::uint16_t { kTitle = Qt::UserRole, kSection, kPicture, kVerdict, kDifficulty, kMessages };

constexpr int kMostBars = 100;

/// A folder may hold games that have a level in common.
std::string keyOf(const Level& level) {
    return writeLevelText(level) + level.game().spec().rules;
}

}  // namespace

PackBrowser::PackBrowser(Document& document, OpenPack& pack, GameLevels& game, GameCheck& gameCheck,
                         LiveVerdict& verdict)
    : pack_(pack), game_(game), gameCheck_(gameCheck) {
    pause_.setInterval(100);
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &PackBrowser::update);
    connect(&pack, &OpenPack::changed, this, &PackBrowser::update);
    connect(&gameCheck, &GameCheck::changed, &pause_, qOverload<>(&QTimer::start));
    connect(&document, &Document::levelChanged, this, &PackBrowser::update);
    connect(&verdict, &LiveVerdict::changed, this, [this, &document, &verdict] {
        const solver::Report* const report = verdict.report();
        if (report == nullptr || verdict.isSearching() || pack_.levelNumber() == 0 || game_.isActive()) return;
        judgements_[keyOf(document.level())] = {badgeOf(document.level(), *report),
                                                solver::estimateDifficulty(*report).value_or(0)};
        if (!pause_.isActive()) pause_.start();
    });
}

void PackBrowser::update() {
    if (const int now = pack_.levelCount(); now > count_) {
        beginInsertRows({}, count_, now - 1);
        count_ = now;
        endInsertRows();
        emit countChanged();
    } else if (now < count_) {
        beginRemoveRows({}, now, count_ - 1);
        count_ = now;
        endRemoveRows();
        emit countChanged();
    }
    if (count_ > 0) emit dataChanged(index(0), index(count_ - 1));

    std::vector<Bar> sampled(std::min(count_, kMostBars));
    for (int bar = 0; bar < std::ssize(sampled); ++bar) {
        const int level = bar * count_ / static_cast<int>(sampled.size());
        sampled[bar] = {level + 1, judgementOf(level).difficulty};
    }
    bars_.setRows(std::move(sampled));
}

PackBrowser::Judgement PackBrowser::judgementOf(int index) const {
    const Level* const level = pack_.levelAt(index);
    if (level == nullptr) return {"unreadable"};
    const auto found = judgements_.empty() ? judgements_.end() : judgements_.find(keyOf(*level));
    return found == judgements_.end() ? Judgement{gameCheck_.badgeAt(index), gameCheck_.difficultyAt(index)}
                                      : found->second;
}

QVariant PackBrowser::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    if (role == kVerdict) return judgementOf(row).verdict;
    if (role == kDifficulty) return judgementOf(row).difficulty;
    if (role == kMessages) return game_.messagesBefore(row);
    if (row < 0 || row >= pack_.levelCount()) return QString();
    const std::vector<files::Entry>& entries = pack_.entries();
    if (role == kSection)
        return row > 0 && entries[row - 1].section == entries[row].section ? QString() : entries[row].section;
    if (role == kPicture) return pack_.levelAt(row) != nullptr ? iconId(*pack_.levelAt(row)) : QString();
    return role == kTitle ? titleAt(row) : QVariant();
}

QString PackBrowser::titleAt(int row) const {
    const files::Entry& entry = pack_.entries()[row];
    const Level* const level = pack_.levelAt(row);
    QString title = level != nullptr ? toQt(level->property(key::kTitle)) : QString();
    if (!title.isEmpty()) return title;
    if (game_.isActive() || entry.file.isEmpty()) return tr("Level %1").arg(row + 1);
    const bool hasNext = row + 1 < pack_.levelCount() && pack_.entries()[row + 1].number > 1;
    return nameOfLevel(entry.file, {entry.number, entry.number + (hasNext ? 1 : 0)});
}

QHash<int, QByteArray> PackBrowser::roleNames() const {
    return {{kTitle, "title"},     {kSection, "section"},       {kPicture, "picture"},
            {kVerdict, "verdict"}, {kDifficulty, "difficulty"}, {kMessages, "messages"}};
}

void PackBrowser::checkAll() {
    std::vector<Level> readable;
    for (int row = 0; row < count_; ++row) {
        if (const Level* const level = pack_.levelAt(row)) readable.push_back(*level);
    }
    isChecking_ = true;
    emit checkingChanged();
    worker_.start([this, levels = std::move(readable)](const Worker::Line& line) {
        for (const Level& level : levels) {
            if (line.cancel.stop_requested()) return;
            const auto judge = [&]() -> Judgement {
                if (objectToPlaying(level)) return {"unplayable"};
                const solver::Report report = solver::check(
                    level, {.budget = {.seconds = 5, .bytes = std::size_t{1} << 30U, .cancel = line.cancel},
                            .findIdle = true});
                return {badgeOf(level, report), solver::estimateDifficulty(report).value_or(0)};
            };
            const Judgement judgement = solver::catchFault(judge).value_or(Judgement{toQt(solver::kFaultWord)});
            line.post([this, judgement, text = keyOf(level)] {
                judgements_[text] = judgement;
                if (!pause_.isActive()) pause_.start();
            });
        }
        line.post([this] { stop(); });
    });
}

void PackBrowser::stop() {
    worker_.cancel();
    isChecking_ = false;
    emit checkingChanged();
    update();
}

}  // namespace tileproof::editor
