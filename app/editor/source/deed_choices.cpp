#include "app/editor/source/deed_choices.h"

#include "app/editor/support/text.h"
#include "app/editor/view/icons.h"
#include "core/game/properties.h"
#include "core/games/puzzlescript/counting.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/run/deeds.h"
#include "core/games/puzzlescript/write/writing.h"

namespace tileproof::editor {
namespace {

constexpr std::array kKeys{key::kCounts, key::kIgnores, key::kUniqueBy};

}  // namespace

DeedChoices::DeedChoices(Document& document, LiveVerdict& verdict) : document_(document), verdict_(verdict) {
    connect(&verdict, &LiveVerdict::changed, this, &DeedChoices::follow);
}

void DeedChoices::listObjects() {
    const Level& level = document_.level();
    const puzzlescript::Compiled& game = puzzlescript::compiledOf(level.game());
    if (std::exchange(game_, level.game().shared_from_this()) != game_) {
        puzzlescript::ObjectBits objects = puzzlescript::changeableObjects(game.program);
        objects.remove(game.program.sets.bits(game.program.player.objects));
        changeable_ = objects.members();
    }
    const puzzlescript::ObjectBits counted = puzzlescript::countedObjects(game, level);
    const std::span brushes = std::span(level.game().spec().brushes).last(game.syntax.objects.size());
    std::vector<Row> rows;
    for (const bool counts : {true, false}) {
        for (const ActorType object : changeable_) {
            if (counted.has(object) == counts)
                rows.push_back({object, toQt(brushes[object].label), iconId(level, brushes[object]), counts});
        }
    }
    objects_.setRows(std::move(rows));

    isOwn_ = std::ranges::any_of(kKeys, [&](std::string_view name) {
        std::string_view usual;
        for (const puzzlescript::SettingSyntax& setting : game.syntax.defaultKeys) {
            if (setting.key.text == name) usual = setting.value.text;
        }
        return lowered(level.property(name)) != lowered(usual);
    });
}

void DeedChoices::follow() {
    worker_.cancel();
    advise({});
    if (!document_.hasSource()) return objects_.setRows({});
    listObjects();
    const solver::Report* const report = verdict_.report();
    const Grain grain = grainOf(document_.level());
    if (report != nullptr && solver::isWonByWalking(*report) && grain != Grain::Steps) {
        advice_ = tr("No object that counts has to change. If the path itself is the puzzle, count every step.");
        grain_ = "steps";
    } else if (report != nullptr && report->solution && grain == Grain::Deeds) {
        worker_.start([this, level = document_.level(), moves = report->solution->moves](const Worker::Line& line) {
            line.post([this, restless = puzzlescript::restlessObjects(level, moves)] { advise(restless); });
        });
    }
    emit changed();
}

void DeedChoices::advise(const std::vector<ActorType>& restless) {
    restless_ = restless;
    QStringList names;
    bool hasOthers = false;
    for (const Row& row : objects_.rows()) {
        const bool isRestless = std::ranges::count(restless, row.object) > 0;
        if (isRestless) names << row.label;
        hasOthers = hasOthers || (row.counts && !isRestless);
    }
    // To ignore all that counts would leave no puzzle.
    ignorable_ = hasOthers ? names.join(", ") : QString();
    grain_ = names.isEmpty() ? "" : "pieces";
    advice_ = names.isEmpty()
                  ? QString()
                  : tr("Nearly every step changes %1, so each route counts as another way.").arg(names.join(", "));
    emit changed();
}

void DeedChoices::setCounted(int object, bool counts) {
    Level level = document_.level();
    puzzlescript::setCounted(level, static_cast<ActorType>(object), counts);
    document_.edit(std::move(level), tr("Choose the deeds"));
}

void DeedChoices::ignoreAdvised() {
    Level level = document_.level();
    for (const ActorType object : restless_) puzzlescript::setCounted(level, object, false);
    document_.edit(std::move(level), tr("Choose the deeds"));
}

void DeedChoices::useEverywhere() {
    document_.editSource([](const Level& level) { return puzzlescript::sourceWithDefaults(level, kKeys); },
                         document_.level().number(), tr("Choose the deeds of every level"));
}

}  // namespace tileproof::editor
