#include "app/editor/panes/c64_preview.h"

#include <QSettings>

#include "app/editor/support/text.h"
#include "app/files/exports/c64_export.h"
#include "c64/preview.h"

namespace tileproof::editor {
namespace {

constexpr auto kMarkingKey = "c64/marks";

QImage imageOf(const c64::Picture& picture) {
    QImage image(picture.size().width, picture.size().height, QImage::Format_RGB32);
    for (const Point pixel : picture.size().cells())
        image.setPixel(pixel.x, pixel.y, 0xFF000000 | c64::kPalette[picture[pixel]]);
    return image;
}

}  // namespace

C64Preview::C64Preview(Document& document, Stage& stage) : document_(document), stage_(stage) {
    connect(&document, &Document::levelChanged, this, &C64Preview::follow);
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
    markCells();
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
    worker_.start([this, level = document_.level()](const Worker::Line& line) {
        const auto program = files::quickProgram(level);
        const QImage picture = program ? imageOf(c64::previewOf(*program)) : QImage();
        const QString summary = program ? tr("%L1 of %L2 bytes, %L3 of them this level's")
                                              .arg(program->bytesUsed())
                                              .arg(program->bytesAllowed())
                                              .arg(c64::rawBytes(program->pack).size())
                                        : tr("It fits. The screen shows once the level is playable.");
        line.post([=, this] { show(picture, summary); });
    });
}

void C64Preview::show(const QImage& picture, const QString& summary) {
    picture_ = picture;
    summary_ = summary;
    emit changed();
}

}  // namespace tileproof::editor
