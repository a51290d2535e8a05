#include "app/editor/source/highlighter.h"

#include <QRegularExpression>
#include <array>

#include "core/games/puzzlescript/source/keywords.h"

namespace tileproof::editor {
namespace {

// A line's state is its section, and above that the depth of the comment in which it ends.
enum Section : std::uint8_t { Prelude, Objects, Legend, Sounds, Layers, Rules, Wins, Levels, SectionCount };

const QStringList& headings() {
    static const QStringList kHeadings{"",      "objects",       "legend", "sounds", "collisionlayers",
                                       "rules", "winconditions", "levels"};
    return kHeadings;
}

/// Where the text of a message starts, in which brackets make no comment.
qsizetype messageStart(const QString& line, int section) {
    static const QRegularExpression kInRule(R"(^[^(]*[\s\]>]message\b)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kInLevels(R"(^\s*message)", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = (section == Rules ? kInRule : kInLevels).match(line);
    return (section == Rules || section == Levels) && match.hasMatch() ? match.capturedEnd() : line.size();
}

}  // namespace

void Highlighter::setNames(QSet<QString> names) {
    if (std::exchange(names_, std::move(names)) != names_) rehighlight();
}

void Highlighter::setDark(bool isDark) {
    if (std::exchange(isDark_, isDark) != isDark) rehighlight();
}

bool Highlighter::takesNames(const QTextBlock& line) {
    return line.userState() >= Legend && line.userState() < Levels;
}

void Highlighter::paint(qsizetype start, qsizetype length, Kind kind) {
    constexpr std::array kOnLight{0x85796B, 0xB04A10, 0x8A35A8, 0xB04A10, 0x1558B8, 0x23804A};
    constexpr std::array kOnDark{0x9C9080, 0xF0A060, 0xD6A0EE, 0xF0A060, 0x8CBCFF, 0x6FD398};
    setFormat(static_cast<int>(start), static_cast<int>(length), QColor((isDark_ ? kOnDark : kOnLight)[kind]));
}

void Highlighter::highlightBlock(const QString& line) {
    const int state = std::max(0, previousBlockState());
    int section = state % SectionCount;
    int depth = state / SectionCount;

    const qsizetype prose = depth == 0 ? messageStart(line, section) : line.size();
    paint(prose, line.size() - prose, Prose);
    QString code = line.left(prose).toLower();
    for (qsizetype at = 0; at < code.size(); ++at) {
        depth += code[at] == '(' ? 1 : 0;
        if (depth == 0) continue;
        depth -= code[at] == ')' ? 1 : 0;
        code[at] = ' ';
        paint(at, 1, Comment);
    }

    const QString bare = code.trimmed();
    const auto heading = section == Levels ? -1 : headings().indexOf(bare);
    if (heading > 0 || (!bare.isEmpty() && bare.count('=') == bare.size())) {
        section = heading > 0 ? static_cast<int>(heading) : section;
        paint(code.indexOf(bare), bare.size(), Heading);
    } else if (section == Prelude || (section == Levels && prose < line.size())) {
        paint(code.indexOf(bare), bare.section(' ', 0, 0).size(), Keyword);
    } else if (section != Levels) {
        paintWords(code);
    }
    setCurrentBlockState(section + (depth * SectionCount));
}

void Highlighter::paintWords(const QString& code) {
    static const QRegularExpression kWord(R"(->|\.\.\.(?=\s*\|)|[\[\]|<>^+=]|[\w]+)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    for (const QRegularExpressionMatch& match : kWord.globalMatch(code)) {
        const QString word = match.captured();
        const std::string bytes = word.toStdString();
        if (names_.contains(word) && word != "v") {
            paint(match.capturedStart(), word.size(), Name);
        } else if (!word.front().isLetterOrNumber() && word.front() != '_') {
            paint(match.capturedStart(), word.size(), Mark);
        } else if (puzzlescript::isKeyword(bytes) ||
                   puzzlescript::isAmong(bytes, "and or on startloop endloop checkpoint orthogonal")) {
            paint(match.capturedStart(), word.size(), Keyword);
        }
    }
}

}  // namespace tileproof::editor
