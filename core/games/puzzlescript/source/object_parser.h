#pragma once

#include <unordered_set>

#include "core/games/puzzlescript/source/syntax.h"

namespace tileproof::puzzlescript {

/// The OBJECTS section, in which an object is a line of names, a line of colours, and perhaps a sprite.
class ObjectParser {
public:
    ObjectParser(Syntax& syntax, Messages& messages) : syntax_(syntax), messages_(messages) {}

    void read(const Line& line);
    /// Ends the object that is being read, if any.
    void finish();

private:
    enum class Expected : std::uint8_t { Name, Colours, Sprite };

    void readNames(Cursor cursor);
    void readOtherNames(Cursor cursor);
    /// False if an object has the name already.
    bool claim(const Token& name);
    void readColours(Cursor cursor);
    void readSpriteRow(Cursor cursor);

    Syntax& syntax_;
    Messages& messages_;
    Expected expected_ = Expected::Name;
    std::unordered_set<std::string> objectNames_;
    std::unordered_set<std::string> otherNames_;
};

}  // namespace tileproof::puzzlescript
