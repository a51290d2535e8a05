#include "app/editor/source/source_pane.h"

#include <QAbstractTextDocumentLayout>
#include <QElapsedTimer>
#include <QQuickItem>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QTextCursor>

#include "app/editor/document/source_text.h"
#include "app/editor/support/text.h"
#include "app/files/disk/encoding.h"
#include "core/games/puzzlescript/compile/compiler.h"

namespace tileproof::editor {
namespace {

/// Each with its ending. The last has none, and may be empty.
QStringList linesOf(const QString& source) {
    static const QRegularExpression kAfterEnding(R"((?<=\n)|(?<=\r)(?!\n))");
    return source.split(kAfterEnding);
}

/// Without its ending, or the characters at which a text area would break it.
QString shownLine(QString line) {
    static const QRegularExpression kBreaks("[\u2028\u2029\uFDD0\uFDD1]");
    return line.remove('\r').remove('\n').replace(kBreaks, " ");
}

QStringList shownLines(QStringList lines) {
    std::ranges::transform(lines, lines.begin(), shownLine);
    return lines;
}

/// How many items two lists share at their starts, and then at their ends.
template <class List>
std::pair<qsizetype, qsizetype> sharedEnds(const List& one, const List& other) {
    const qsizetype head = std::ranges::mismatch(one, other).in1 - one.begin();
    const qsizetype rest = std::min(one.size(), other.size()) - head;
    return {head, std::mismatch(one.rbegin(), one.rbegin() + rest, other.rbegin()).first - one.rbegin()};
}

/// The lines that were not typed in stay as they were, with their own endings.
QString sourceAfterTyping(const QString& source, const QStringList& typed) {
    const QStringList old = linesOf(source);
    const auto [head, tail] = sharedEnds(shownLines(old), typed);
    const QString usual = toQt(files::usualLineEnding(source.toStdString()));
    QString text;
    for (qsizetype index = 0; index < typed.size(); ++index) {
        const qsizetype fromEnd = typed.size() - index;
        const bool isKept = index < head || fromEnd <= tail;
        const QString& line = !isKept ? typed[index] : old[index < head ? index : old.size() - fromEnd];
        const bool hasEnding = line.endsWith('\n') || line.endsWith('\r');
        text += fromEnd == 1 && hasEnding ? typed[index] : fromEnd > 1 && !hasEnding ? line + usual : line;
    }
    return text;
}

}  // namespace

SourcePane::SourcePane(Document& document) : document_(document) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &SourcePane::commit);
    connect(&document, &Document::contentChanged, this, &SourcePane::follow);
    connect(this, &SourcePane::darkChanged, this, [this] {
        if (highlighter_) highlighter_->setDark(isDark_);
    });
}

void SourcePane::attach(QQuickTextDocument* text) {
    text_ = text->textDocument();
    // The document has the one history.
    text_->setUndoRedoEnabled(false);
    // Of a long text, only the lines in view are drawn. A text area sees to that only if it is given the text
    // whole.
    connect(text_, &QTextDocument::contentsChanged, text, [text] {
        constexpr int kLong = 30000;
        qobject_cast<QQuickItem*>(text->parent())
            ->setFlag(QQuickItem::ItemObservesViewport, text->textDocument()->characterCount() > kLong);
    });
    highlighter_ = new Highlighter(text_);
    highlighter_->setDark(isDark_);
    connect(text_, &QTextDocument::contentsChanged, &delay_, qOverload<>(&QTimer::start));
    follow();
}

void SourcePane::setShown(bool isShown) {
    if (isShown == isShown_) return;
    finish();
    isShown_ = isShown;
    follow();
}

void SourcePane::finish() {
    commit();
    stroke_ = Document::newStroke();
}

void SourcePane::commit() {
    if (!text_ || !isShown_ || !document_.hasSource() || text_->toRawText() == shownText_) return;
    shownText_ = text_->toRawText();
    QElapsedTimer timer;
    timer.start();
    const QScopedValueRollback typing(isTyping_, true);
    document_.setText(kWholeText,
                      sourceAfterTyping(source_, shownText_.split(QRegularExpression("[\u2028\u2029]"))), stroke_);
    delay_.setInterval(timer.elapsed() > 80 ? 400 : 0);
}

void SourcePane::follow() {
    if (!isTyping_) stroke_ = Document::newStroke();
    shift_ = 0;
    if (document_.hasSource()) {
        source_ = document_.edited()->text();
        const puzzlescript::Compiled& game = puzzlescript::compiledOf(document_.level().game());
        if (const int end = game.syntax.legendEnd; !isFaulty() && end < std::ssize(game.lines)) {
            const QStringList rest = shownLines(linesOf(source_).mid(end, 500));
            shift_ = std::max(0, static_cast<int>(rest.indexOf(shownLine(textOfBytes(game.lines[end].text)))));
        }
    }
    if (text_ && isShown_ && document_.hasSource()) {
        listNames();
        showText();
        listFaults();
        if (std::exchange(shownTab_, document_.edited()).lock() != document_.edited()) {
            const auto& rules = puzzlescript::compiledOf(document_.level().game()).syntax.rules;
            emit opened(isFaulty() && faults_.count() > 0 ? faults_.rows().front().line
                        : rules.empty()                   ? 1
                                                          : rules.front().where.line);
        }
    }
    emit changed();
}

/// Only what differs is replaced, so that the cursor and the view stay where they are.
void SourcePane::showText() {
    shownText_ = shownLines(linesOf(source_)).join(QChar::ParagraphSeparator);
    const QString old = text_->toRawText();
    if (old == shownText_) return;
    auto [head, tail] = sharedEnds(old, shownText_);
    if (head > 0 && old[head - 1].isHighSurrogate()) --head;
    if (tail > 0 && old[old.size() - tail].isLowSurrogate()) --tail;
    QTextCursor cursor(text_);
    cursor.setPosition(static_cast<int>(head));
    cursor.setPosition(static_cast<int>(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(shownText_.mid(head, shownText_.size() - tail - head));
    shownText_ = text_->toRawText();
}

void SourcePane::listFaults() {
    // While only the level has been painted, the game's own reading has the same to say, and needs no compiling.
    const puzzlescript::Reading reading =
        isFaulty() ? readingOfSource(source_) : puzzlescript::readingOf(document_.level().game());
    const int legendEnd = puzzlescript::compiledOf(document_.level().game()).syntax.legendEnd;
    std::vector<Fault> rows;
    const auto add = [&](const Diagnostic& fault, bool isError) {
        const int line = fault.where.line + (fault.where.line > legendEnd ? shift_ : 0);
        rows.push_back({line, fault.where.column, sentence(fault.message), isError});
    };
    for (const bool isError : {true, false}) {
        for (const puzzlescript::Message& message : reading.messages) {
            if (message.isError == isError) add(message, isError);
        }
        if (!isError) break;
        if (!reading.levels && rows.empty()) add(reading.levels.error(), true);
        for (const CollectedLevel& collected : reading.levels.value_or(std::vector<CollectedLevel>())) {
            if (!collected.level) add(collected.level.error(), true);
        }
    }
    faults_.setRows(std::move(rows));
}

void SourcePane::listNames() {
    const puzzlescript::Compiled& game = puzzlescript::compiledOf(document_.level().game());
    names_.clear();
    for (const puzzlescript::ObjectSyntax& object : game.syntax.objects)
        names_ << toQt(game.spellingOf(object.name));
    for (const puzzlescript::LegendSyntax& entry : game.syntax.legend) names_ << toQt(game.spellingOf(entry.name));
    QSet<QString> lowered;
    for (const QString& name : std::as_const(names_)) lowered << name.toLower();
    highlighter_->setNames(std::move(lowered));
}

QString SourcePane::rules() const {
    if (!document_.hasSource()) return {};
    static const QRegularExpression kHeading(R"(^\s*rules\s*$)", QRegularExpression::CaseInsensitiveOption);
    const puzzlescript::Compiled& game = puzzlescript::compiledOf(document_.level().game());
    QStringList lines;
    for (int line = 0; line < game.syntax.levelsHeadingEnd; ++line) lines << toQt(game.lines[line].text);
    static const QRegularExpression kRuler(R"(^\s*(=+|levels)\s*$)", QRegularExpression::CaseInsensitiveOption);
    lines = lines.mid(std::max<qsizetype>(0, lines.indexOf(kHeading)));
    lines.removeIf([](const QString& line) { return kRuler.match(line).hasMatch(); });
    return lines.join('\n').trimmed();
}

int SourcePane::positionOf(int line, int column) const {
    const QTextBlock block = text_->findBlockByNumber(std::clamp(line, 1, text_->blockCount()) - 1);
    return block.position() + std::clamp(column - 1, 0, block.length() - 1);
}

qreal SourcePane::topOf(int line) const {
    return text_ ? text_->documentLayout()->blockBoundingRect(text_->findBlockByNumber(line - 1)).top() : 0;
}

int SourcePane::lineAt(qreal top) const {
    return text_ ? text_->findBlock(std::max(0, text_->documentLayout()->hitTest({0, top}, Qt::FuzzyHit)))
                           .blockNumber() +
                       1
                 : 1;
}

int SourcePane::find(const QString& wanted, int from, bool isBackward) const {
    const QString text = text_->toRawText();
    const auto search = [&](qsizetype start) {
        return isBackward ? text.lastIndexOf(wanted, start, Qt::CaseInsensitive)
                          : text.indexOf(wanted, start, Qt::CaseInsensitive);
    };
    const qsizetype found = search(from);
    return wanted.isEmpty() ? -1 : static_cast<int>(found >= 0 ? found : search(isBackward ? -1 : 0));
}

int SourcePane::wordStart(int position) const {
    const auto isInName = [](QChar character) { return character.isLetterOrNumber() || character == '_'; };
    while (position > 0 && isInName(text_->characterAt(position - 1))) --position;
    return position;
}

QStringList SourcePane::completionsAt(int position) const {
    constexpr qsizetype kMost = 8;
    const QTextBlock line = text_->findBlock(position);
    const int start = wordStart(position);
    const QString typed = line.text().mid(start - line.position(), position - start);
    if (typed.size() < 2 || !Highlighter::takesNames(line) || wordStart(position + 1) == start) return {};
    QStringList names;
    for (const QString& name : names_) {
        if (name.size() > typed.size() && name.startsWith(typed, Qt::CaseInsensitive)) names << name;
    }
    names.removeDuplicates();
    return names.mid(0, kMost);
}

}  // namespace tileproof::editor
