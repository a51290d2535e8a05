#pragma once

#include <QSet>
#include <QSyntaxHighlighter>

namespace tileproof::editor {

/// Colours PuzzleScript: comments, headings, keywords, the marks of rules, and the names that the game defines.
class Highlighter final : public QSyntaxHighlighter {
public:
    explicit Highlighter(QTextDocument* text) : QSyntaxHighlighter(text) {}

    /// In lower case.
    void setNames(QSet<QString> names);
    void setDark(bool isDark);

    /// Whether the line is in a section that refers to objects by their names.
    [[nodiscard]] static bool takesNames(const QTextBlock& line);

protected:
    void highlightBlock(const QString& line) override;

private:
    enum Kind : std::uint8_t { Comment, Heading, Keyword, Mark, Name, Prose };

    void paint(qsizetype start, qsizetype length, Kind kind);
    void paintWords(const QString& code);

    QSet<QString> names_;
    bool isDark_ = false;
};

}  // namespace tileproof::editor
