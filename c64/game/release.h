#pragma once

#include <functional>
#include <optional>
#include <string>

#include "c64/art/title_picture.h"
#include "c64/sound/tune.h"

namespace tileproof::c64 {

/// What it lacks comes from the release's own, or else from the runtime.
struct Skin {
    /// In place of `ownSheetOf`.
    std::optional<Bytes> tiles;
    std::optional<Tune> tune;
};

/// The most letters of a section's name that are shown.
inline constexpr int kSectionWidth = 33;

struct Section {
    std::string name;
    std::size_t levels = 0;
    Skin skin;
};

/// All that makes a game its designer's own, but for the levels. Its texts are in Latin letters.
struct Release {
    std::string title;
    std::string author;
    std::string about;
    /// Each starts a page.
    std::vector<std::string> ending;
    /// Whether only the first level of each section is open at the start.
    bool unlocks = false;
    Skin skin;
    std::optional<TitlePicture> picture;
    std::optional<Bytes> font;
    /// They hold all the levels. With none, the levels are one section.
    std::vector<Section> sections;
    /// Puts the messages of a designer's own game into Latin letters. It may be null.
    std::function<std::string(std::string_view)> spell;

    /// For a game of one of its levels, from 0.
    [[nodiscard]] Release only(std::size_t level) const;
};

/// The passwords of a game's first levels. They depend on nothing but its title, so editing a level changes none.
std::vector<std::string> passwordsOf(std::string_view title, std::size_t levels);
/// Where the shift register of runtime/common/password.s starts.
std::uint16_t passwordSeed(std::string_view title);

}  // namespace tileproof::c64
