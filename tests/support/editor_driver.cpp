#include "tests/support/editor_driver.h"

namespace tileproof::test {

EditorDriver::EditorDriver(const QString& file) : home_(std::make_unique<PrivateHome>()) {
    open(engine_, editor_);
    if (file.isEmpty()) {
        editor_.storage()->create("slinkers", 9, 7, true);
    } else {
        editor_.storage()->openPath(file);
    }
}

EditorDriver::EditorDriver(const PrivateHome& /*home*/) {
    open(engine_, editor_);
    editor_.greet();
}

void EditorDriver::paint(const QString& brush, Point cell) {
    if (find("brush " + brush) == nullptr) click("page palette");
    click("brush " + brush);
    clickCell(cell);
}

}  // namespace tileproof::test
