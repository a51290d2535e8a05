#include "core/games/puzzlescript/source/object_parser.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/games/puzzlescript/limits.h"
#include "core/games/puzzlescript/source/colours.h"
#include "core/games/puzzlescript/source/keywords.h"
#include "core/text/wording.h"

namespace tileproof::puzzlescript {
namespace {

bool isPixel(char32_t character) {
    return character == '.' || (character >= '0' && character <= '9');
}

bool isWhole(const std::vector<std::string>& sprite) {
    return sprite.size() == kSpriteSide &&
           std::ranges::all_of(sprite, [](const std::string& row) { return row.size() == kSpriteSide; });
}

}  // namespace

void ObjectParser::read(const Line& line) {
    const Cursor cursor = line.cursor();
    if (expected_ == Expected::Colours) return readColours(cursor);
    if (expected_ == Expected::Sprite && (isPixel(cursor.rest().front()) || !syntax_.objects.back().sprite.empty()))
        return readSpriteRow(cursor);
    readNames(cursor);
}

void ObjectParser::finish() {
    if (std::exchange(expected_, Expected::Name) == Expected::Name) return;
    const ObjectSyntax& object = syntax_.objects.back();
    const std::string name = quote(object.name.text);
    if (object.colours.empty())
        messages_.error(object.name.where, fmt::format("{} needs a colour on the next line", name));
    if (object.colours.size() > kMostColours)
        messages_.error(object.name.where, fmt::format("{} may have at most {} colours", name, kMostColours));
    if (!object.sprite.empty() && !isWhole(object.sprite))
        messages_.warn(object.name.where, fmt::format("the sprite of {} should be 5 by 5", name));
}

void ObjectParser::readNames(Cursor cursor) {
    const Token name = cursor.takeName();
    if (name.empty()) {
        return messages_.warn(
            cursor.where(), "expected the name of an object, made of letters, digits and '_'; the line is ignored");
    }
    if (claim(name)) {
        finish();
        if (syntax_.objects.size() == kMostObjects)
            reject(name.where, fmt::format("a game may have at most {} objects", kMostObjects));
        objectNames_.insert(name.text);
        syntax_.objects.push_back({name});
        expected_ = Expected::Colours;
    }
    readOtherNames(cursor);
}

void ObjectParser::readOtherNames(Cursor cursor) {
    while (!cursor.atEnd()) {
        const Token name = cursor.takeWord();
        if (!claim(name)) continue;
        otherNames_.insert(name.text);
        syntax_.legend.push_back({name, LegendSyntax::Join::Synonym, {syntax_.objects.back().name}});
        expected_ = Expected::Colours;
    }
}

bool ObjectParser::claim(const Token& name) {
    const bool isAnObject = objectNames_.contains(name.text);
    if (isAnObject || otherNames_.contains(name.text))
        messages_.error(name.where, fmt::format("{} is defined already; choose another name", quote(name.text)));
    if (isKeyword(name.text))
        messages_.warn(name.where, fmt::format("{} is a keyword; choose another name", quote(name.text)));
    return !isAnObject;
}

void ObjectParser::readColours(Cursor cursor) {
    expected_ = Expected::Sprite;
    syntax_.objects.back().artLines.push_back(cursor.where());
    while (!cursor.atEnd()) {
        if (const std::size_t length = colourLengthAt(cursor); length > 0) {
            syntax_.objects.back().colours.push_back(cursor.take(length).text);
            continue;
        }
        const Token junk =
            isNameCharacter(cursor.rest().front()) ? cursor.takeName() : cursor.take(cursor.rest().size());
        messages_.error(junk.where,
                        fmt::format("expected a colour such as red or #ff0000, not {}", quote(junk.text)));
    }
}

void ObjectParser::readSpriteRow(Cursor cursor) {
    ObjectSyntax& object = syntax_.objects.back();
    if (isPixel(cursor.rest().front())) {
        object.sprite.emplace_back();
        object.artLines.push_back(cursor.where());
    }
    while (!cursor.atEnd()) {
        if (!isPixel(cursor.rest().front())) {
            return messages_.error(cursor.where(),
                                   fmt::format("expected digits and dots, for the 5 rows of the sprite of {}",
                                               quote(object.name.text)));
        }
        std::string& row = object.sprite.back();
        if (row.size() == kSpriteSide) return messages_.warn(cursor.where(), "a row of a sprite should be 5 long");
        const Token pixel = cursor.take(1);
        row += pixel.text;
        if (pixel.text != "." && static_cast<std::size_t>(row.back() - '0') >= object.colours.size()) {
            messages_.error(pixel.where,
                            fmt::format("{} has no colour {}; its {} numbered from 0", quote(object.name.text),
                                        pixel.text, object.colours.size() == 1 ? "one colour is" : "colours are"));
        }
        if (object.sprite.size() == kSpriteSide && row.size() == kSpriteSide) {
            finish();
            return readOtherNames(cursor);
        }
    }
}

}  // namespace tileproof::puzzlescript
