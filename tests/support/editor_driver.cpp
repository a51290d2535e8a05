#include "tests/support/editor_driver.h"

namespace tileproof::test {

QStringList tabsOf(editor::Editor& editor) {
    QStringList names;
    for (int row = 0; row < editor.tabs()->list()->count(); ++row) {
        const QVariantMap tab = editor.tabs()->list()->get(row);
        names << tab["name"].toString() + (tab["modified"].toBool() ? "*" : "");
    }
    return names;
}

EditorDriver::EditorDriver(const QString& file, const Registry& known)
    : home_(std::make_unique<PrivateHome>()), editor_(known) {
    open(engine_, editor_);
    if (file.isEmpty()) {
        editor_.opener()->create("slinkers", 9, 7, true);
    } else if (!editor_.opener()->openPath(file)) {
        throw std::runtime_error("cannot open " + file.toStdString());
    }
}

EditorDriver::EditorDriver(const PrivateHome& /*home*/) : editor_(games()) {
    open(engine_, editor_);
    editor_.greet();
}

void EditorDriver::paint(const QString& brush, Point cell) {
    if (find("brush " + brush) == nullptr) click("page palette");
    click("brush " + brush);
    clickCell(cell);
}

}  // namespace tileproof::test
