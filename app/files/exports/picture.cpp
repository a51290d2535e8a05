#include "app/files/exports/picture.h"

#include <fmt/format.h>

#include <QBuffer>
#include <cmath>

#include "app/drawing/sprites.h"
#include "core/game/properties.h"
#include "core/text/wording.h"

namespace tileproof::files {
namespace {

constexpr std::size_t kMaxLevels = 1000;
constexpr int kRuler = 20;
constexpr int kGap = 12;
constexpr int kCaptionHeight = 44;
constexpr QRgb kPaper = 0xFFF7F2E9;

void useFont(QPainter& painter, int pixels, QRgb colour, bool isBold = false) {
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(isBold);
    painter.setFont(font);
    painter.setPen(colour);
}

void drawRulers(QPainter& painter, Size size, int cell) {
    useFont(painter, 11, 0xFF93A4AE);
    const int every = cell >= 20 ? 1 : 10;
    constexpr int kFlags = static_cast<int>(Qt::AlignCenter) | Qt::TextDontClip;
    for (int x = 0; x < size.width; x += every)
        painter.drawText(QRect(kRuler + (x * cell), 0, cell, kRuler), kFlags, QString::number(x));
    for (int y = 0; y < size.height; y += every)
        painter.drawText(QRect(0, kRuler + (y * cell), kRuler, cell), kFlags, QString::number(y));
}

void drawCaption(QPainter& painter, QRect room, const QString& heading, const QString& facts) {
    const auto drawLine = [&](int down, const QString& text) {
        painter.drawText(room.left(), room.top() + down,
                         painter.fontMetrics().elidedText(text.left(500), Qt::ElideRight, room.width()));
    };
    useFont(painter, 15, 0xFF352B21, true);
    drawLine(20, heading);
    useFont(painter, 12, 0xFF75685A);
    drawLine(38, facts);
}

int sideForSheetOf(std::size_t levels) {
    if (levels == 1) return 4200;
    if (levels <= 30) return 480;
    return levels <= 200 ? 280 : 180;
}

}  // namespace

Result<void> requireFewEnoughToDraw(std::size_t levels) {
    if (levels >= 1 && levels <= kMaxLevels) return {};
    return failure(fmt::format("this format shows 1 to {}, not {}", counted(kMaxLevels, "level"), levels));
}

QImage pictureOf(const Level& level, int side, PlanPainter& plans) {
    const Size size = level.size();
    int cell = std::clamp((side - (2 * kRuler)) / std::max(size.width, size.height), 1, 64);
    // So that all the pixels of a sprite are the same size.
    if (level.game().spec().hasSprites && cell > kSpritePixels) cell -= cell % kSpritePixels;
    QImage picture((QSize(size.width, size.height) * cell) + QSize(2 * kRuler, 2 * kRuler), QImage::Format_RGB32);
    picture.fill(kVoidColour);
    QPainter painter(&picture);
    painter.drawImage(kRuler, kRuler, plans.draw(level, cell));
    if (cell >= 4) drawRulers(painter, size, cell);
    painter.end();
    if (std::max(picture.width(), picture.height()) <= side) return picture;
    return picture.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QByteArray pngOf(const QImage& picture) {
    QBuffer buffer;
    // It fails only for want of memory.
    if (!picture.save(&buffer, "PNG")) throw std::bad_alloc();
    return buffer.data();
}

QString headingOf(std::span<const Level> levels, std::size_t index, const WriteOptions& options) {
    std::string heading(levels[index].property(key::kTitle));
    if (heading.empty() && index < options.captions.size()) heading = options.captions[index].origin;
    const QString name = heading.empty() ? "Untitled" : QString::fromStdString(heading);
    const QString number = QString::number(index + 1);
    return levels.size() == 1 || name.section(' ', 0, 0) == number ? name : number + ". " + name;
}

QString factsOf(const Level& level) {
    const GameSpec& spec = level.game().spec();
    std::string facts = fmt::format("{}, {}×{}", spec.name, level.size().width, level.size().height);
    const auto add = [&](std::string_view key) {
        if (!level.property(key).empty()) facts += fmt::format(" · {}: {}", key, level.property(key));
    };
    if (!spec.tools.empty()) add(key::kTools);
    for (const SettingSpec& setting : spec.settings) add(setting.key);
    return QString::fromStdString(facts);
}

Result<std::string> writePicture(std::span<const Level> levels, const WriteOptions& options) {
    if (const auto allowed = requireFewEnoughToDraw(levels.size()); !allowed)
        return std::unexpected(allowed.error());
    PlanPainter plans;
    std::vector<QImage> pictures;
    QSize slot(levels.size() == 1 ? 320 : 180, 0);
    for (const Level& level : levels) {
        slot =
            slot.expandedTo(pictures.emplace_back(pictureOf(level, sideForSheetOf(levels.size()), plans)).size());
    }
    const int count = static_cast<int>(levels.size());
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const QSize step = slot + QSize(kGap, kGap + kCaptionHeight);
    QImage sheet(kGap + (columns * step.width()), kGap + ((count + columns - 1) / columns * step.height()),
                 QImage::Format_RGB32);
    sheet.fill(kPaper);
    QPainter painter(&sheet);
    for (int index = 0; index < count; ++index) {
        const QRect place(QPoint(kGap + (index % columns * step.width()), kGap + (index / columns * step.height())),
                          slot);
        QRect middle = pictures[index].rect();
        middle.moveCenter(place.center());
        painter.fillRect(place, kVoidColour);
        painter.drawImage(middle, std::exchange(pictures[index], {}));
        drawCaption(painter, place.translated(0, slot.height()), headingOf(levels, index, options),
                    factsOf(levels[index]));
    }
    painter.end();
    return pngOf(sheet).toStdString();
}

}  // namespace tileproof::files
