#include "core/games/puzzlescript/source/messages.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/games/puzzlescript/limits.h"

namespace tileproof::puzzlescript {

void Messages::warn(TextPosition where, std::string text) {
    add({{where, std::move(text)}, false});
}

void Messages::error(TextPosition where, std::string text, int weight) {
    if (add({{where, std::move(text)}, true})) weight_ += weight;
}

bool Messages::add(Message message) {
    if (!said_.emplace(message.where.line, message.message).second) return false;
    if (messages_.size() == kMostMessages) {
        reject(message.where,
               fmt::format("there are more than {} errors and warnings; mend these first", kMostMessages));
    }
    messages_.push_back(std::move(message));
    return true;
}

std::vector<Message> Messages::sorted() const {
    std::vector<Message> all = messages_;
    std::ranges::sort(all, {},
                      [](const Message& one) { return std::tie(one.where.line, one.where.column, one.message); });
    return all;
}

}  // namespace tileproof::puzzlescript
