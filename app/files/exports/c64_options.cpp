#include "app/files/exports/c64_options.h"

#include <fmt/format.h>
#include <unicode/translit.h>

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>

#include "app/files/disk/disk.h"
#include "app/files/disk/encoding.h"
#include "app/files/loading.h"
#include "c64/art/font.h"
#include "c64/art/tile_sheet.h"
#include "c64/game/program.h"
#include "c64/text.h"
#include "core/game/properties.h"
#include "core/games/puzzlescript/compile/compiler.h"
#include "core/games/puzzlescript/game.h"
#include "core/text/wording.h"

namespace tileproof::files {
namespace {

constexpr qsizetype kMostLetters = 20'000;
constexpr qsizetype kMostInAddress = 200;

template <class T>
T needed(Result<T> result) {
    if (!result) reject(result.error().where, result.error().message);
    return std::move(*result);
}

std::optional<c64::Syntax> findSyntax(const QString& name) {
    const auto* const found = std::ranges::find(c64::kAssemblers, name.toLower().toStdString(), lowered);
    if (found == c64::kAssemblers.end()) return std::nullopt;
    return static_cast<c64::Syntax>(found - c64::kAssemblers.begin());
}

/// Empty if the key is not set. Throws BadInput if it cannot have its value.
QString checked(const C64Keys& keys, const char* name) {
    QString value = valueOf(keys, name);
    if (const Objection objection = value.isEmpty() ? std::nullopt : objectToC64Value(*findC64Key(name), value))
        reject({}, fmt::format("the pack's C64 key '{}': {}", name, *objection));
    return value;
}

/// What `read` makes of a file's bytes. A fault is blamed on that file.
template <class Read>
auto readAt(const QString& path, const Read& read) {
    try {
        return read(needed(QFileInfo(path).isFile() ? readFile(path) : failure("there is no such file")));
    } catch (const BadInput& fault) {
        reject({}, describe(path, {fault.where, fault.what()}));
    }
}

/// The same, for the file that a key names, if it is set.
template <class Read>
auto readNamed(const C64Keys& keys, const char* name, const Read& read) {
    const QString path = valueOf(keys, name);
    return path.isEmpty() ? std::nullopt : std::optional(readAt(path, read));
}

std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

bool isPng(const QByteArray& bytes) {
    return bytes.startsWith("\x89PNG");
}

/// Its size is checked before it is decoded.
c64::Picture readPng(QByteArray bytes, std::initializer_list<Size> sizes) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    if (!isPng(bytes)) reject({}, "expected a PNG");
    const Size size{reader.size().width(), reader.size().height()};
    if (reader.size().isValid() && std::ranges::count(sizes, size) == 0) {
        std::vector<std::string> wanted;
        for (const Size one : sizes) wanted.push_back(fmt::format("{}x{}", one.width, one.height));
        reject({}, fmt::format("expected {} pixels, not {}x{}", alternatives(wanted), size.width, size.height));
    }
    const QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull()) reject({}, "the PNG is damaged or cut short");
    Grid<std::uint32_t> pixels(size);
    for (const Point pixel : size.cells()) pixels[pixel] = image.pixel(pixel.x, pixel.y);
    return c64::inC64Colours(pixels);
}

c64::TitlePicture readTitlePicture(const QByteArray& bytes) {
    return needed(isPng(bytes) ? c64::titlePictureOf(readPng(bytes, {{320, 200}, {160, 200}}))
                               : c64::readKoala(viewOf(bytes)));
}

auto tuneReader(const Game& game) {
    return [room = c64::roomForTunes(*c64::runtimeOf(game))](const QByteArray& bytes) {
        return needed(c64::readTune(viewOf(bytes), room));
    };
}

c64::Skin skinOf(const C64Keys& keys, const Game& game) {
    const auto readTiles = [&](const QByteArray& bytes) {
        return needed(c64::sheetOfPicture(game, readPng(bytes, {c64::sheetSizeOf(game)})));
    };
    return {readNamed(keys, "tiles", readTiles), readNamed(keys, "tune", tuneReader(game))};
}

std::string titleOf(std::span<const Level> levels, const WriteOptions& options) {
    const std::string_view own = levels.size() == 1 && !levels.front().game().spec().needsItsFile
                                     ? levels.front().property(key::kTitle)
                                     : "";
    return options.isTitleChosen || own.empty() || parseNumber(own) ? options.title : std::string(own);
}

/// Each once, in order.
QStringList authorsOf(std::span<const Level> levels) {
    QStringList authors;
    for (const Level& level : levels) authors << QString::fromUtf8(level.property(key::kAuthor)).trimmed();
    authors.removeDuplicates();
    return authors;
}

/// Spells a release's texts, and notes those that change by more than their accents.
class Speller {
public:
    explicit Speller(Findings* findings) : findings_(findings) {}

    [[nodiscard]] std::string line(std::string_view what, const QString& text, int width = c64::kColumns) const {
        const std::string plain = spelt(what, text.simplified());
        const std::string shown = c64::petscii(plain).substr(0, width);
        if (shown.size() < c64::capitals(plain).size())
            note(fmt::format("{} is cut to {} letters: '{}'", what, width, shown));
        return plain;
    }

    [[nodiscard]] std::string spelt(std::string_view what, const QString& text) const {
        if (text.size() > kMostLetters)
            reject({}, fmt::format("{} may have at most {}", what, counted(kMostLetters, "letter")));
        std::string plain = plainText(text.toStdString());
        if (c64::losesLetters(plain)) note(fmt::format("{} has signs that the C64 lacks, which become '?'", what));
        return plain;
    }

private:
    void note(std::string loss) const {
        if (findings_ != nullptr && std::ranges::count(findings_->losses, loss) == 0)
            findings_->losses.push_back(std::move(loss));
    }

    Findings* findings_;
};

/// Those after the last level of a designer's own game are its ending, unless another is chosen.
void addMessages(c64::Release& release, std::span<const Level> levels, const Speller& speller) {
    const puzzlescript::Syntax& syntax = puzzlescript::compiledOf(levels.front().game()).syntax;
    const bool hasEnding = !release.ending.front().empty() || levels.back().number() != std::ssize(syntax.levels);
    for (const puzzlescript::Token& message :
         hasEnding ? std::span<const puzzlescript::Token>() : syntax.closingMessages)
        release.ending.push_back(speller.spelt("a message", QString::fromStdString(message.text)));
    for (const puzzlescript::LevelSyntax& level : syntax.levels) {
        for (const puzzlescript::Token& message : level.messages)
            std::ignore = speller.spelt("a message", QString::fromStdString(message.text));
    }
    for (const puzzlescript::RuleSyntax& rule : syntax.rules)
        std::ignore = speller.spelt("a message", QString::fromStdString(rule.message));
    release.spell = plainText;
}

void addTexts(c64::Release& release, std::span<const Level> levels, const WriteOptions& options) {
    const std::string title = titleOf(levels, options);
    const Speller speller(options.findings);
    // A level's own title is reported with the level.
    const bool isLevelsOwn = levels.size() == 1 && title == levels.front().property(key::kTitle);
    release.title =
        (isLevelsOwn ? Speller(nullptr) : speller).line("the game's title", QString::fromStdString(title));

    const Game& game = levels.front().game();
    const auto setting = [&](std::string_view key) {
        return game.spec().needsItsFile ? QString::fromStdString(puzzlescript::settingOf(game, key)) : QString();
    };
    QStringList authors = authorsOf(levels);
    if (!setting("author").isEmpty() && authors == QStringList{""}) authors = QStringList{setting("author")};
    const QString author =
        options.c64.author.isEmpty() && authors.size() == 1 ? authors.front() : options.c64.author;
    release.author = speller.line("the author's name", author);
    QStringList about{options.c64.about.trimmed()};
    if (about.front().isEmpty()) about.front() = QString::fromStdString(title) + "\n\nMade with Tileproof.";
    if (!author.isEmpty()) about << "By " + author + '.';
    if (!setting("homepage").isEmpty()) about << setting("homepage").section(' ', 0, 0).left(kMostInAddress);
    authors.removeAll(author);
    authors.removeAll(QString());
    if (!authors.isEmpty()) about << "Levels by " + authors.join(", ") + '.';
    release.about = speller.spelt("the About text", about.join("\n\n"));
    release.ending = {speller.spelt("the ending", valueOf(options.c64.keys, "ending"))};
    if (game.spec().needsItsFile) addMessages(release, levels, speller);
}

void addSections(c64::Release& release, const Game& game, const WriteOptions& options) {
    const Speller speller(options.findings);
    const std::string* last = nullptr;
    for (const Caption& caption : options.captions) {
        if (last == nullptr || *last != caption.section) {
            const QString name = QString::fromStdString(caption.section);
            const auto keys = options.c64.sections.find(name);
            release.sections.push_back(
                {speller.line("a section's name", name, c64::kSectionWidth), 0,
                 keys == options.c64.sections.end() ? c64::Skin() : skinOf(keys->second, game)});
        }
        last = &caption.section;
        ++release.sections.back().levels;
        if (release.sections.back().skin.tiles && game.spec().needsItsFile)
            reject({}, "a PuzzleScript game has one tile sheet, so a section cannot have its own");
    }
}

}  // namespace

std::string plainText(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    thread_local const std::unique_ptr<icu::Transliterator> kToAscii(icu::Transliterator::createInstance(
        "Any-Latin; NFKC; Latin-ASCII; [[:M:][:Cf:]] Remove", UTRANS_FORWARD, status));
    icu::UnicodeString spelt = icu::UnicodeString::fromUTF8(text);
    kToAscii->transliterate(spelt);
    std::string plain;
    spelt.toUTF8String(plain);
    return plain;
}

Objection objectToC64Value(const C64Key& key, const QString& value) {
    const auto expect = [&](bool holds, std::string_view what) {
        return holds ? Objection() : fmt::format("expected {}, not {}", what, quote(value.toStdString()));
    };
    const std::string_view name = key.name;
    if (key.kind == C64Key::Kind::Switch) return expect(value == "true" || value == "false", "true or false");
    if (name == "order")
        return expect(value.toLower() == "rows" || value.toLower() == "columns", "rows or columns");
    if (name == "syntax")
        return expect(findSyntax(value).has_value(),
                      alternatives({c64::kAssemblers.begin(), c64::kAssemblers.end()}));
    if (name == "load-address") {
        return expect(c64::parseAssemblerNumber(value.trimmed().toStdString()).value_or(INT_MAX) <= 0xFFFF,
                      "an address from 0 to 0xFFFF");
    }
    static const QRegularExpression kLabel(QRegularExpression::anchoredPattern("[A-Za-z][A-Za-z0-9_]{0,31}"));
    return expect(name != "prefix" || kLabel.match(value).hasMatch(),
                  "a letter and up to 31 more letters, digits or underscores");
}

Result<c64::MapOptions> mapOptionsOf(const C64Keys& keys, const Game& game) {
    return attempt([&] {
        c64::MapOptions options;
        if (const auto address = c64::parseAssemblerNumber(checked(keys, "load-address").trimmed().toStdString()))
            options.loadAddress = static_cast<std::uint16_t>(*address);
        if (const QString prefix = checked(keys, "prefix"); !prefix.isEmpty())
            options.prefix = (prefix.endsWith('_') ? prefix.chopped(1) : prefix).toStdString();
        options.numbers = readNamed(keys, "numbers", [&](const QByteArray& bytes) {
            return c64::TileNumbers(decodeText(bytes), game.spec());
        });
        options.isByColumns = checked(keys, "order").toLower() == "columns";
        options.isRunLength = checked(keys, "rle") == "true";
        options.layer = valueOf(keys, "layer").toLower().toStdString();
        return options;
    });
}

Result<c64::Syntax> syntaxOf(const C64Keys& keys) {
    return attempt([&] { return findSyntax(checked(keys, "syntax")).value_or(c64::Syntax::Ca65); });
}

Result<c64::Release> releaseOf(std::span<const Level> levels, const WriteOptions& options) {
    return attempt([&] {
        const C64Keys& keys = options.c64.keys;
        const Game& game = levels.front().game();
        c64::Release release;
        addTexts(release, levels, options);
        release.unlocks = checked(keys, "unlock") == "true";
        release.skin = skinOf(keys, game);
        release.picture = readNamed(keys, "picture", readTitlePicture);
        release.font =
            readNamed(keys, "font", [](const QByteArray& bytes) { return needed(c64::readFont(viewOf(bytes))); });
        addSections(release, game, options);
        return release;
    });
}

Result<c64::Tune> readTuneAt(const QString& path, const Game& game) {
    return attempt([&] { return readAt(path, tuneReader(game)); });
}

QImage imageOf(const c64::Picture& picture) {
    QImage image(picture.size().width, picture.size().height, QImage::Format_ARGB32);
    for (const Point pixel : picture.size().cells())
        image.setPixel(pixel.x, pixel.y,
                       picture[pixel] == c64::kClear ? 0 : 0xFF000000 | c64::kPalette[picture[pixel]]);
    return image;
}

}  // namespace tileproof::files
