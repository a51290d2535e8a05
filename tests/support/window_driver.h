#pragma once

#include <QQuickItem>
#include <QTemporaryDir>

#include "app/editor/window.h"
#include "tests/support/fixtures.h"

// The waits are long only so that a busy machine passes.
#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 30'000)
#define AWAIT_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 30'000)
#define AWAIT_TEXT(driver, name, text) AWAIT_EQUAL((driver).textOf(name), text)

namespace tileproof::test {

/// While it lasts, this program and those that it starts have empty settings and data of their own.
/// Ambient animation is off, and any warning fails the test.
class PrivateHome {
public:
    PrivateHome();

private:
    QTemporaryDir folder_;
};

/// A window, worked by mouse and key events as a user would.
class WindowDriver {
public:
    QQuickWindow& window() { return *window_; }
    const Level& level() { return host_->document()->level(); }

    /// Null unless an item of that objectName is on show.
    QQuickItem* find(const QString& name);
    /// Empty if it is not on show.
    QString textOf(const QString& name);
    QImage pictureOfMap();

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
    /// From the middle of one item to just above the middle of another.
    void dragItem(const QString& name, const QString& onto);
    void dragItem(const QString& name, QPoint to);

protected:
    /// The host must outlive the engine.
    void open(QQmlApplicationEngine& engine, editor::LevelHost& host);

private:
    QQuickItem& await(const QString& name);

    editor::LevelHost* host_ = nullptr;
    QQuickWindow* window_ = nullptr;
};

}  // namespace tileproof::test
