#include "core/games/puzzlescript/write/line_edits.h"

#include <fmt/format.h>

#include <utility>

#include "core/games/puzzlescript/source/lines.h"

namespace tileproof::puzzlescript {

void LineEdits::replaceCode(TextPosition from, std::string_view code) {
    const Snippet& line = lines_[from.line - 1];
    const std::string_view rest = Line{line}.originalFrom(from.column);
    const std::size_t length = trim(rest.substr(0, rest.find('('))).size();
    replace(from.line,
            fmt::format("{}{}{}", line.text.substr(0, line.text.size() - rest.size()), code, rest.substr(length)));
}

void LineEdits::removeCode(TextPosition from) {
    if (lines_[from.line - 1].text.find_first_of("()") == std::string_view::npos) return remove(from.line);
    replaceCode(from, "");
}

std::string_view LineEdits::endingOf(std::size_t index) const {
    const std::string_view line = lines_[index].text;
    const std::string_view rest = text_.substr(line.data() + line.size() - text_.data());
    return rest.substr(0, rest.starts_with("\r\n") ? 2 : 1);
}

std::string LineEdits::result() const {
    const std::string_view usual = lines_.empty() || endingOf(0).empty() ? "\n" : endingOf(0);
    std::string text;
    // A line's ending waits for the next line, as the text may have none at its end.
    std::string_view ending;
    const auto add = [&](std::string_view line, std::string_view own) {
        (text += std::exchange(ending, own.empty() ? usual : own)) += line;
    };
    const Change none;
    for (std::size_t number = 0; number <= lines_.size(); ++number) {
        const auto found = changes_.find(static_cast<int>(number));
        const Change& change = found == changes_.end() ? none : found->second;
        if (number > 0 && !change.isRemoved)
            add(change.text ? *change.text : lines_[number - 1].text, endingOf(number - 1));
        for (const std::string& line : change.after) add(line, usual);
    }
    if (!lines_.empty() && !endingOf(lines_.size() - 1).empty()) text += ending;
    return text;
}

}  // namespace tileproof::puzzlescript
