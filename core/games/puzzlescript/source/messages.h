#pragma once

#include <set>
#include <tuple>
#include <vector>

#include "core/text/diagnostic.h"

namespace tileproof::puzzlescript {

struct Message : Diagnostic {
    bool isError = false;
};

/// What is wrong with a source. As at puzzlescript.net, a game with a few errors still runs.
class Messages {
public:
    static constexpr int kMostErrors = 5;

    void warn(TextPosition where, std::string text);
    /// `weight` is how many errors puzzlescript.net counts for it, so that both stop at the same games.
    void error(TextPosition where, std::string text, int weight = 1);
    /// An error with which the game cannot run.
    void fatal(TextPosition where, std::string text) { error(where, std::move(text), kMostErrors + 1); }

    [[nodiscard]] bool stopsGame() const { return weight_ > kMostErrors; }
    /// In the order of the text.
    [[nodiscard]] std::vector<Message> sorted() const;

private:
    /// False if its line has that message already.
    bool add(Message message);

    std::vector<Message> messages_;
    std::set<std::tuple<int, std::string>> said_;
    int weight_ = 0;
};

}  // namespace tileproof::puzzlescript
