#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QPointer>
#include <QQuickTextDocument>
#include <QTimer>

#include "app/editor/document/document.h"
#include "app/editor/source/highlighter.h"

namespace tileproof::editor {

/// Keeps a text area in step with the source of a designer's own game, and tells it of lines, errors and names.
/// Lines count from 1, and positions are the text area's own.
class SourcePane : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its source pane.")
    /// While it is hidden, it does no work.
    Q_PROPERTY(bool shown READ isShown WRITE setShown NOTIFY changed)
    Q_PROPERTY(bool dark MEMBER isDark_ NOTIFY darkChanged)
    /// Errors first. Each has a `line`, a `column`, a `message` and whether it `isError`.
    Q_PROPERTY(tileproof::editor::RowModel* faults READ faults CONSTANT)
    /// The text has a fault, so older rules are in force.
    Q_PROPERTY(bool faulty READ isFaulty NOTIFY changed)
    /// How far the rules in force have been pushed down, by new lines in the legend.
    Q_PROPERTY(int shift READ shift NOTIFY changed)

public:
    explicit SourcePane(Document& document);

    Q_INVOKABLE void attach(QQuickTextDocument* text);
    [[nodiscard]] bool isShown() const { return isShown_; }
    void setShown(bool isShown);
    RowModel* faults() { return &faults_; }
    [[nodiscard]] bool isFaulty() const {
        return document_.hasSource() && document_.faultyTexts().contains(kWholeText);
    }
    [[nodiscard]] int shift() const { return shift_; }

    /// The rules and win conditions in force, as they are written.
    [[nodiscard]] Q_INVOKABLE QString rules() const;

    /// Hands over what has been typed, and ends its undo step.
    Q_INVOKABLE void finish();

    [[nodiscard]] Q_INVOKABLE int positionOf(int line, int column) const;
    /// In pixels from the top of the text.
    [[nodiscard]] Q_INVOKABLE qreal topOf(int line) const;
    [[nodiscard]] Q_INVOKABLE int lineAt(qreal top) const;
    /// In any letter case, and on round the end of the text. -1 if it is nowhere.
    [[nodiscard]] Q_INVOKABLE int find(const QString& wanted, int from, bool isBackward) const;
    /// Where the word starts that ends at a position, and the names that it could be the start of.
    [[nodiscard]] Q_INVOKABLE int wordStart(int position) const;
    [[nodiscard]] Q_INVOKABLE QStringList completionsAt(int position) const;

signals:
    void changed();
    void darkChanged();
    /// It shows another game, whose rules start at that line.
    void opened(int line);

private:
    struct Fault {
        int line = 0;
        int column = 0;
        QString message;
        bool isError = false;
    };

    void follow();
    void showText();
    void listFaults();
    void listNames();
    void commit();

    Document& document_;
    QPointer<QTextDocument> text_;
    QPointer<Highlighter> highlighter_;
    /// The source that the text area was last in step with, and how it showed that.
    QString source_;
    QString shownText_;
    std::weak_ptr<EditedLevel> shownTab_;
    QStringList names_;
    ListOf<Fault> faults_{{"line", &Fault::line},
                          {"column", &Fault::column},
                          {"message", &Fault::message},
                          {"isError", &Fault::isError}};
    /// A game that is slow to compile waits for a pause in the typing.
    QTimer delay_;
    int stroke_ = Document::newStroke();
    int shift_ = 0;
    bool isTyping_ = false;
    bool isShown_ = false;
    bool isDark_ = false;
};

}  // namespace tileproof::editor
