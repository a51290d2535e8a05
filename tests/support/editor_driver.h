#pragma once

#include "app/editor/editor.h"
#include "tests/support/window_driver.h"

namespace tileproof::test {

/// The tabs' names, with a star after each that is modified.
QStringList tabsOf(editor::Editor& editor);

class EditorDriver : public WindowDriver {
public:
    /// In a home of its own. With no file it has a new 9x7 level.
    explicit EditorDriver(const QString& file = {}, const Registry& known = games());
    /// In a home that others have used, and with nothing opened.
    explicit EditorDriver(const PrivateHome& home);

    editor::Editor& editor() { return editor_; }
    void paint(const QString& brush, Point cell);

private:
    std::unique_ptr<PrivateHome> home_;
    editor::Editor editor_;
    QQmlApplicationEngine engine_;
};

}  // namespace tileproof::test
