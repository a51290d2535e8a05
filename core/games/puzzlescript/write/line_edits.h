#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/text/snippet.h"

namespace tileproof::puzzlescript {

/// Changes some lines of a text, and keeps every other byte. Lines always go by their first numbers, from 1.
class LineEdits {
public:
    /// `lines` are those of `text`. Both must outlive it.
    LineEdits(std::string_view text, std::span<const Snippet> lines) : text_(text), lines_(lines) {}

    void replace(int line, std::string text) { changes_[line].text = std::move(text); }
    /// From a place up to the comment that follows it, or else to the end of the line. Spaces there are kept.
    void replaceCode(TextPosition from, std::string_view code);
    void remove(int line) { changes_[line].isRemoved = true; }
    /// As `remove`, but a comment on the line stays.
    void removeCode(TextPosition from);
    /// Below what has been inserted there before. After line 0 is the top.
    void insertAfter(int line, std::string text) { changes_[line].after.push_back(std::move(text)); }

    [[nodiscard]] std::string result() const;

private:
    struct Change {
        std::optional<std::string> text;
        bool isRemoved = false;
        std::vector<std::string> after;
    };

    [[nodiscard]] std::string_view endingOf(std::size_t index) const;

    std::string_view text_;
    std::span<const Snippet> lines_;
    std::map<int, Change> changes_;
};

}  // namespace tileproof::puzzlescript
