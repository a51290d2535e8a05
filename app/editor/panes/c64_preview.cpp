#include "app/editor/panes/c64_preview.h"

#include <QSettings>

#include "app/editor/exports/export_options.h"
#include "app/editor/support/text.h"
#include "app/files/exports/c64_export.h"
#include "app/files/exports/c64_options.h"
#include "app/files/exports/pack_details.h"
#include "c64/art/tile_sheet.h"
#include "c64/game/preview.h"

namespace tileproof::editor {
namespace {

constexpr auto kMarkingKey = "c64/marks";

struct Shown {
    QImage picture;
    QString summary;
    bool isFaulty = false;
};

/// Enlarged, in the middle of a picture of the screen's shape.
QImage onScreen(const QImage& tiles) {
    const QSize screen(2 * c64::kScreenSize.width, 2 * c64::kScreenSize.height);
    const QImage large =
        tiles.scaled(tiles.size() * std::min(screen.width() / tiles.width(), screen.height() / tiles.height()));
    return large.copy((large.width() - screen.width()) / 2, (large.height() - screen.height()) / 2, screen.width(),
                      screen.height());
}

Shown render(const Level& level, const files::WriteOptions& options, C64Preview::View view) {
    const auto release = files::releaseOf({&level, 1}, options);
    if (!release) return {{}, toQt(release.error().message), true};
    if (view == C64Preview::TilesView) {
        std::optional<c64::Bytes> tiles =
            release->sections.empty() ? std::nullopt : release->sections.front().skin.tiles;
        if (!tiles) tiles = release->skin.tiles;
        const c64::Bytes sheet = tiles.value_or(c64::ownSheetOf(level.game()));
        return {
            onScreen(files::imageOf(c64::pictureOfSheet(level.game(), sheet))),
            tiles ? C64Preview::tr("Your tiles, in the C64's colours.") : C64Preview::tr("The game's own tiles.")};
    }
    if (view == C64Preview::PictureView && !release->picture)
        return {{}, C64Preview::tr("There is no title picture.")};
    if (c64::objectToProgram({&level, 1}))
        return {{}, C64Preview::tr("It fits. The screen shows once the level is playable.")};
    const auto program = files::quickProgram(level, *release);
    if (!program) return {{}, sentence(program.error().message), true};
    constexpr std::array kScreens{c64::Screen::Board, c64::Screen::Title, c64::Screen::Intro};
    return {files::imageOf(c64::previewOf(*program, kScreens.at(view))),
            C64Preview::tr("This level, with all that it needs, takes %L1 of %L2 bytes.")
                .arg(program->bytesUsed)
                .arg(program->bytesAllowed)};
}

QString sectionIn(const files::WriteOptions& options) {
    return options.captions.empty() ? QString() : toQt(options.captions.front().section);
}

}  // namespace

C64Preview::C64Preview(Document& document, Stage& stage, OpenPack& pack)
    : document_(document), stage_(stage), pack_(pack), options_(levelOptionsOf(pack)) {
    connect(&document, &Document::levelChanged, this, &C64Preview::follow);
    connect(&pack, &OpenPack::changed, this, &C64Preview::followPack);
    // The art is painted in another program.
    connect(&watch_, &QTimer::timeout, this, &C64Preview::followPack);
    watch_.setInterval(1000);
    follow();
}

void C64Preview::setView(View view) {
    view_ = view;
    follow();
}

void C64Preview::followPack() {
    files::WriteOptions options = levelOptionsOf(pack_);
    std::vector<files::FileStamp> stamps;
    for (const QString& file : files::filesOf(options.c64)) stamps.emplace_back(file);
    if (options.c64 == options_.c64 && options.title == options_.title &&
        sectionIn(options) == sectionIn(options_) && stamps == stamps_)
        return;
    options_ = std::move(options);
    stamps_ = std::move(stamps);
    follow();
}

bool C64Preview::isMarking() {
    return QSettings().value(kMarkingKey, true).toBool();
}

void C64Preview::setMarking(bool isMarking) {
    QSettings().setValue(kMarkingKey, isMarking);
    markCells();
    emit changed();
}

void C64Preview::setShown(bool isShown) {
    isShown_ = isShown;
    isShown ? watch_.start() : watch_.stop();
    isShown&& isStale_ ? follow() : markCells();
    emit changed();
}

void C64Preview::markCells() {
    stage_.mark(Stage::Misfits, isShown_ && isMarking() ? marksOn("misfit", misfitCells_) : std::vector<Mark>());
}

void C64Preview::follow() {
    worker_.cancel();
    misfits_.clear();
    misfitCells_.clear();
    if (const Game& game = document_.level().game(); c64::runtimeOf(game) == nullptr) {
        markCells();
        show({}, tr("%1 goes to the C64 as map data (.bin or .inc) for a program of your own.")
                     .arg(toQt(game.spec().name)));
        return;
    }
    for (const c64::Misfit& misfit : c64::misfitsOf(document_.level())) {
        misfits_ << sentence(misfit.reason);
        misfitCells_.insert(misfitCells_.end(), misfit.cells.begin(), misfit.cells.end());
    }
    markCells();
    if (!misfits_.isEmpty()) {
        show({}, {});
        return;
    }
    emit changed();
    // Compiling a designer's own game would hold up its verdict, so that waits until the page is open.
    isStale_ = !isShown_ && document_.level().game().spec().needsItsFile;
    if (isStale_) return;
    worker_.start([this, level = document_.level(), options = options_, view = view_](const Worker::Line& line) {
        line.post(
            [this, shown = render(level, options, view)] { show(shown.picture, shown.summary, shown.isFaulty); });
    });
}

void C64Preview::show(const QImage& picture, const QString& summary, bool isFaulty) {
    picture_ = picture;
    summary_ = summary;
    isFaulty_ = isFaulty;
    emit changed();
}

}  // namespace tileproof::editor
