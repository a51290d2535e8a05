#include "core/game/level_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <map>
#include <ranges>

#include "core/game/game.h"
#include "core/game/properties.h"
#include "core/text/wording.h"

namespace tileproof {
namespace {

constexpr std::size_t kMaxTextBytes = std::size_t{4} << 20U;

/// Names sections for the comments that are tied to them.
class SectionAnchors {
public:
    std::string next(const std::string& name) {
        const int occurrence = ++seen_[name];
        return occurrence == 1 ? fmt::format("[{}]", name) : fmt::format("[{}]{}", name, occurrence);
    }

private:
    std::map<std::string, int> seen_;
};

/// A file cut into keys, sections and comments, before any game has looked at it.
class Outline {
public:
    struct KeyLine {
        Snippet key;
        Snippet value;
    };

    explicit Outline(std::string_view text) {
        for (const Snippet& line : splitLines(text)) add(line);
        tieComments(std::string(Comment::kEnd), 0);
    }

    [[nodiscard]] const KeyLine* find(const std::string& name) const {
        const auto found = keyIndices_.find(name);
        return found == keyIndices_.end() ? nullptr : &keys[found->second];
    }

    std::vector<KeyLine> keys;
    std::vector<Section> sections;
    std::vector<Comment> comments;
    TextPosition end{1, 1};

private:
    void add(Snippet line) {
        const Snippet content = line.trimmed();
        if (content.empty()) return;
        end = {line.where.line, 1};
        if (content.text.front() == ';') {
            comments.push_back({std::string(content.text.substr(1))});
            if (keys.empty() && sections.empty()) tied_ = comments.size();
        } else if (content.text.front() == '[') {
            addSection(content);
        } else if (sections.empty()) {
            addKey(content);
        } else {
            sections.back().rows.push_back(line);
            tieComments(sectionAnchor_, static_cast<int>(sections.back().rows.size()));
        }
    }

    void addSection(Snippet heading) {
        const std::size_t close = heading.text.find(']');
        if (close == std::string_view::npos) {
            reject(heading.part(heading.text.size()).where, "expected ']' to end the section's name");
        }
        if (const Snippet rest = heading.part(close + 1).trimmed(); !rest.empty()) {
            reject(rest.where, "expected the line to end after the section's name");
        }
        sections.push_back({lowered(trim(heading.text.substr(1, close - 1))), heading.where, {}});
        sectionAnchor_ = anchors_.next(sections.back().name);
        tieComments(sectionAnchor_, 0);
    }

    void addKey(Snippet line) {
        const std::size_t colon = line.text.find(':');
        if (colon == std::string_view::npos) {
            reject(line.where, fmt::format("expected 'key: value' or a [section], not {}", quote(line.text)));
        }
        const KeyLine entry{line.part(0, colon).trimmed(), line.part(colon + 1).trimmed()};
        const std::string name = lowered(entry.key.text);
        if (const KeyLine* const earlier = find(name)) {
            reject(line.where, fmt::format("expected the key {} once, and line {} has it", quote(name),
                                           earlier->key.where.line));
        }
        keyIndices_[name] = keys.size();
        keys.push_back(entry);
        tieComments(name, 0);
    }

    void tieComments(const std::string& anchor, int row) {
        for (; tied_ < comments.size(); ++tied_) {
            comments[tied_].anchor = anchor;
            comments[tied_].row = row;
        }
    }

    std::map<std::string, std::size_t> keyIndices_;
    SectionAnchors anchors_;
    std::string sectionAnchor_;
    std::size_t tied_ = 0;
};

Level read(std::string_view text, const Registry& games) {
    if (text.size() > kMaxTextBytes) {
        reject({1, 1}, fmt::format("a level file may be at most {} MB", kMaxTextBytes >> 20U));
    }
    Outline outline(text);
    const auto* const format = outline.find("format");
    const auto* const id = outline.find("game");
    if (format != nullptr) requireKnownFormat(format->value);
    if (id == nullptr) reject({1, 1}, "expected a 'game' key, as in 'game: slinkers'");

    const Game& game = games.require(id->value);
    Level level = game.text().readSections(game, outline.sections, outline.end);
    for (const auto& line : outline.keys) {
        if (&line != format && &line != id) readProperty(line.key, line.value, level);
    }
    level.setComments(std::move(outline.comments));
    return level;
}

/// Writes each comment once: before the line that it is tied to or, if that is gone, as near as it can.
class Writer {
public:
    explicit Writer(const Level& level) : comments_(level.comments()), isWritten_(comments_.size()) {
        for (std::size_t index = 0; index < comments_.size(); ++index)
            unwritten_.emplace(Place{comments_[index].anchor, comments_[index].row}, index);
    }

    void line(std::string_view content) { (text_ += content) += '\n'; }

    void commentsUpTo(std::string_view anchor, int row = INT_MAX) {
        const auto first = unwritten_.lower_bound({anchor, INT_MIN});
        const auto last = unwritten_.upper_bound({anchor, row});
        for (const auto& [place, index] : std::ranges::subrange(first, last)) comment(index);
        unwritten_.erase(first, last);
    }

    template <class Predicate>
    void commentsWhere(Predicate isDue) {
        for (std::size_t index = 0; index < comments_.size(); ++index) {
            if (isDue(comments_[index])) comment(index);
        }
    }

    void key(std::string_view name, std::string_view value) {
        commentsUpTo(name);
        line(fmt::format("{}:{}{}", name, value.empty() ? "" : " ", value));
    }

    void section(const WrittenSection& written) {
        const std::string anchor = anchors_.next(written.name);
        line("");
        commentsUpTo(anchor, 0);
        line("[" + written.name + "]");
        for (int row = 0; row < std::ssize(written.rows); ++row) {
            commentsUpTo(anchor, row + 1);
            line(written.rows[row]);
        }
        commentsUpTo(anchor);
    }

    std::string finish() {
        commentsWhere([](const Comment&) { return true; });
        return std::move(text_);
    }

private:
    /// An anchor and a row.
    using Place = std::pair<std::string_view, int>;

    void comment(std::size_t index) {
        if (!isWritten_[index]) line(";" + comments_[index].text);
        isWritten_[index] = true;
    }

    std::span<const Comment> comments_;
    std::vector<bool> isWritten_;
    std::multimap<Place, std::size_t> unwritten_;
    SectionAnchors anchors_;
    std::string text_;
};

}  // namespace

Result<Level> readLevelText(std::string_view text, const Registry& games) {
    return attempt([&] { return read(text, games); });
}

std::string writeLevelText(const Level& level) {
    Writer writer(level);
    writer.commentsUpTo(Comment::kTop);
    writer.key("format", std::to_string(kLevelFormat));
    writer.key("game", level.game().spec().id);
    for (const Property& property : level.properties()) writer.key(property.key, property.value);
    writer.commentsWhere([](const Comment& comment) { return !comment.anchor.starts_with('['); });
    for (const WrittenSection& section : level.game().text().writeSections(level)) writer.section(section);
    return writer.finish();
}

Result<Level> carriedOver(const Level& level, const Game& game) {
    Result<Level> carried = readLevelText(writeLevelText(level), registryOf(game));
    if (carried) carried->setNumber(level.number());
    return carried;
}

}  // namespace tileproof
