#include "app/editor/source/sprite_editor.h"

#include <QImageReader>
#include <map>

#include "app/drawing/sprites.h"
#include "app/editor/support/text.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/show/art.h"
#include "core/games/puzzlescript/source/colours.h"
#include "core/games/puzzlescript/write/writing.h"

namespace tileproof::editor {
namespace {

int distanceBetween(QRgb one, QRgb other) {
    return std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
           std::abs(qBlue(one) - qBlue(other));
}

}  // namespace

Sprite spriteFrom(const QImage& picture) {
    // Pixel art that was only enlarged keeps its exact colours.
    const bool isEnlarged = picture.width() % kSpritePixels == 0 && picture.height() % kSpritePixels == 0;
    const QImage small = picture.convertToFormat(QImage::Format_ARGB32)
                             .scaled(kSpritePixels, kSpritePixels, Qt::IgnoreAspectRatio,
                                     isEnlarged ? Qt::FastTransformation : Qt::SmoothTransformation);
    const auto colourAt = [&](Point pixel) {
        const QColor colour = small.pixelColor(pixel.x, pixel.y);
        return colour.alpha() < 128 ? std::nullopt : std::optional(colour.rgb());
    };

    const std::vector<Point> pixels = Size{kSpritePixels, kSpritePixels}.cells();
    std::map<QRgb, int> counts;
    for (const Point pixel : pixels) {
        if (const auto colour = colourAt(pixel)) ++counts[*colour];
    }
    std::vector<QRgb> kept;
    for (const auto& [colour, count] : counts) kept.push_back(colour);
    std::ranges::sort(kept, {}, [&](QRgb colour) { return std::pair(-counts[colour], colour); });
    kept.resize(std::min(kept.size(), puzzlescript::kMostColours));

    Sprite sprite{{}, std::vector(kSpritePixels, std::string(kSpritePixels, '.'))};
    for (const QRgb colour : kept) sprite.colours.push_back(QColor(colour).name().toStdString());
    if (kept.empty()) sprite.colours = {"transparent"};
    for (const Point pixel : pixels) {
        const auto colour = colourAt(pixel);
        if (!colour) continue;
        const auto nearest = std::ranges::min_element(
            kept, {}, [wanted = *colour](QRgb one) { return distanceBetween(one, wanted); });
        sprite.pixels[pixel.y][pixel.x] = static_cast<char>('0' + (nearest - kept.begin()));
    }
    return sprite;
}

SpriteEditor::SpriteEditor(Document& document, Toolbox& toolbox) : document_(document), toolbox_(toolbox) {
    connect(&document, &Document::replaced, this, &SpriteEditor::follow);
    connect(&toolbox, &Toolbox::choiceChanged, this, &SpriteEditor::follow);
}

void SpriteEditor::follow() {
    object_ = document_.hasSource() ? toolbox_.edit().brush->actor : std::nullopt;
    if (!object_) return;
    const puzzlescript::Compiled& game = puzzlescript::compiledOf(document_.level().game());
    const puzzlescript::ObjectSyntax& object = game.syntax.objects.at(*object_);
    name_ = toQt(game.spellingOf(object.name));
    sprite_ = {object.colours, puzzlescript::pixelsOf(object)};

    const auto swatchOf = [&](std::string_view name) {
        return Swatch{toQt(name), QColor(toQt(game.hexOfColour(name).value_or("transparent")))};
    };
    std::vector<Swatch> own;
    std::ranges::transform(sprite_.colours, std::back_inserter(own), swatchOf);
    std::vector<Swatch> named;
    std::ranges::transform(puzzlescript::colourNames(), std::back_inserter(named), swatchOf);
    std::vector<Swatch> pixels;
    for (const std::string& row : sprite_.pixels) {
        for (const char digit : row)
            pixels.push_back({QString(digit), digit == '.' ? Qt::transparent : own[digit - '0'].colour});
    }
    colours_.setRows(std::move(own));
    namedColours_.setRows(std::move(named));
    pixels_.setRows(std::move(pixels));
    emit changed();
}

void SpriteEditor::change(const Sprite& sprite, int stroke) {
    if (!object_ || (sprite.colours == sprite_.colours && sprite.pixels == sprite_.pixels)) return;
    const auto write = [&sprite, object = *object_](const Level& level) {
        return puzzlescript::sourceWithSprite(level.game(), object, sprite.colours, sprite.pixels);
    };
    document_.editSource(write, document_.level().number(), tr("Draw %1").arg(name_), stroke);
}

void SpriteEditor::paint(int pixel, int colour) {
    if (pixel < 0 || pixel >= pixels_.count() || colour >= colours_.count()) return;
    Sprite sprite = sprite_;
    sprite.pixels[pixel / kSpritePixels][pixel % kSpritePixels] =
        colour < 0 ? '.' : static_cast<char>('0' + colour);
    change(sprite, stroke_);
}

void SpriteEditor::setColour(int colour, const QString& name) {
    const std::string word = name.trimmed().toLower().toStdString();
    const std::u32string characters = puzzlescript::lowerCharacters(word);
    if (word.empty() || puzzlescript::colourLengthAt({characters, 0}) != characters.size()) {
        emit objected(tr("A colour is a name such as darkgreen, or a code such as #30a050."));
    } else if (colour >= 0 && colour <= colours_.count() && std::cmp_less(colour, puzzlescript::kMostColours)) {
        Sprite sprite = sprite_;
        sprite.colours.resize(std::max<std::size_t>(sprite.colours.size(), colour + 1));
        sprite.colours[colour] = word;
        change(sprite);
    }
}

void SpriteEditor::takeFrom(const QString& picture) {
    QImageReader reader(picture);
    if (const QImage image = reader.read(); image.isNull()) {
        emit objected(tr("%1 could not be read as a picture: %2.").arg(picture, reader.errorString()));
    } else {
        change(spriteFrom(image));
    }
}

}  // namespace tileproof::editor
