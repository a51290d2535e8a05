#include "core/games/puzzlescript/source/keywords.h"

#include <fmt/format.h>

#include "core/text/wording.h"

namespace tileproof::puzzlescript {
namespace {

constexpr std::string_view kEffects = "sfx0 sfx1 sfx2 sfx3 sfx4 sfx5 sfx6 sfx7 sfx8 sfx9 sfx10";

constexpr std::string_view kForkWords =
    "animate_interval author_color case_sensitive continue_is_level_select custom_font enable_pause font_size "
    "game_uri global gosub goto keyhint_color level_select level_select_lock level_select_solve_symbol "
    "level_select_unlocked_ahead level_select_unlocked_rollover local_radius mappings message_text_align "
    "mouse_clicks mouse_drag mouse_left mouse_obstacle mouse_rdrag mouse_right mouse_rup mouse_up nokeyboard "
    "nosave once quit runtime_metadata_twiddling runtime_metadata_twiddling_debug section "
    "sitelock_hostname_whitelist "
    "sitelock_origin_whitelist skip_title_screen smoothscreen smoothscreen_debug sprite_size status status_line "
    "subroutine tags text_controls text_message_continue title_color tween_easing tween_length tween_snap";

}  // namespace

bool isAmong(std::string_view word, std::string_view words) {
    if (word.empty() || word.contains(' ')) return false;
    for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
    }
    return false;
}

bool isCommand(std::string_view word) {
    return isAmong(word, "again cancel checkpoint message restart win") || isAmong(word, kEffects);
}

bool isSoundEvent(std::string_view word) {
    return isAmong(
               word,
               "cancel closemessage endgame endlevel restart showmessage startgame startlevel titlescreen undo") ||
           isAmong(word, kEffects);
}

bool isDirection(std::string_view word) {
    return isAmong(word, "up down left right horizontal vertical orthogonal");
}

bool isKeyword(std::string_view word) {
    if (word == "checkpoint" || word == "orthogonal") return false;
    return isCommand(word) || isSoundEvent(word) || isDirection(word) ||
           isAmong(word,
                   "objects legend sounds collisionlayers rules winconditions levels ... | [ ] ^ v < > late rigid "
                   "random randomdir moving stationary parallel perpendicular action no any all some move cantmove "
                   "create destroy");
}

std::string unknownWord(std::string_view word, std::string_view advice) {
    if (!isAmong(word, kForkWords)) return fmt::format("{} {}", quote(word), advice);
    return fmt::format("{} belongs to PuzzleScript Plus or Next; Tileproof reads plain PuzzleScript, so remove it",
                       quote(word));
}

}  // namespace tileproof::puzzlescript
