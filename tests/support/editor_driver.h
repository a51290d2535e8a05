#pragma once

#include <QQuickItem>
#include <QTemporaryDir>

#include "app/editor/window.h"
#include "tests/support/fixtures.h"

// The wait is long only so that a busy machine passes.
#define AWAIT_TEXT(driver, name, text) QTRY_COMPARE_WITH_TIMEOUT((driver).textOf(name), text, 30'000)

namespace tileproof::test {

/// An editor window, worked by mouse and key events as a user would. Any warning fails the test.
class EditorDriver {
public:
    /// With no file it has a new 9x7 level. Ambient animation is off.
    explicit EditorDriver(const QString& file = {});

    editor::Editor& editor() { return editor_; }
    QQuickWindow& window() { return *window_; }
    const Level& level() { return editor_.document()->level(); }

    /// Null unless an item of that objectName is on show.
    QQuickItem* find(const QString& name);
    /// Empty if it is not on show.
    QString textOf(const QString& name);

    /// Waits for the item to be on show.
    void click(const QString& name, Qt::MouseButton button = Qt::LeftButton);
    void press(const QKeySequence& keys);
    void type(const QString& text);
    /// Replaces a field's text.
    void fill(const QString& name, const QString& text);

    /// Where the renderer draws the top of a cell.
    QPoint pixelOf(Point cell);
    /// Rests the pointer on an item.
    void point(const QString& name);
    void hover(Point cell);
    void clickCell(Point cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void drag(Point from, Point to);
    void paint(const QString& brush, Point cell);

private:
    QQuickItem& await(const QString& name);

    /// Gives the editor empty settings of its own.
    struct PrivateSettings {
        PrivateSettings();
        QTemporaryDir folder;
    };

    PrivateSettings settings_;
    editor::Editor editor_;
    QQmlApplicationEngine engine_;
    QQuickWindow* window_;
};

}  // namespace tileproof::test
