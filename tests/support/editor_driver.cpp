#include "tests/support/editor_driver.h"

#include <QRegularExpression>
#include <QSettings>

#include "app/editor/drawing/mesh.h"

namespace tileproof::test {
namespace {

QQuickItem* findUnder(QQuickItem& item, const QString& name) {
    if (!item.isVisible()) return nullptr;
    if (item.objectName() == name) return &item;
    for (QQuickItem* const child : item.childItems()) {
        if (QQuickItem* const found = findUnder(*child, name)) return found;
    }
    return nullptr;
}

}  // namespace

EditorDriver::PrivateSettings::PrivateSettings() {
    // A machine that runs tests may have no sound server, and Qt 6.4 complains of a very short animation.
    if (QTest::currentTestFunction() != nullptr)
        QTest::failOnWarning(QRegularExpression("^(?!PulseAudio|QUnifiedTimer::stopAnimationDriver)"));
    QCoreApplication::setOrganizationName("Tileproof");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
    QSettings().setValue("editor/ambient", false);
}

EditorDriver::EditorDriver(const QString& file) : window_(editor::openWindow(engine_, editor_)) {
    if (window_ == nullptr || !QTest::qWaitForWindowActive(window_, 30'000)) throw std::runtime_error("no window");
    if (file.isEmpty()) {
        editor_.storage()->create("slinkers", 9, 7, true);
    } else {
        editor_.storage()->openPath(file);
    }
}

QQuickItem* EditorDriver::find(const QString& name) {
    return findUnder(*window_->contentItem(), name);
}

QQuickItem& EditorDriver::await(const QString& name) {
    if (!QTest::qWaitFor([&] { return find(name) != nullptr; }, 30'000))
        throw std::runtime_error("nothing shows " + name.toStdString());
    // Drawing a frame finishes the layout, and gives the 3D view its camera.
    window_->grabWindow();
    QQuickItem& item = *find(name);
    for (QQuickItem* above = item.parentItem(); above != nullptr; above = above->parentItem()) {
        if (!above->inherits("QQuickFlickable")) continue;
        const qreal middle = item.mapToItem(above, item.boundingRect().center()).y();
        const qreal hidden = middle - std::clamp(middle, 8.0, std::max(8.0, above->height() - 8));
        if (hidden != 0) above->setProperty("contentY", above->property("contentY").toReal() + hidden);
    }
    return item;
}

QString EditorDriver::textOf(const QString& name) {
    const QQuickItem* const item = find(name);
    return item == nullptr ? QString() : item->property("text").toString();
}

void EditorDriver::click(const QString& name, Qt::MouseButton button) {
    const QQuickItem& item = await(name);
    QTest::mouseClick(window_, button, {}, item.mapToScene(item.boundingRect().center()).toPoint());
}

void EditorDriver::press(const QKeySequence& keys) {
    QTest::keySequence(window_, keys);
}

void EditorDriver::type(const QString& text) {
    for (const QChar letter : text) QTest::keyClick(window_, letter.toLatin1());
}

void EditorDriver::fill(const QString& name, const QString& text) {
    click(name);
    press(QKeySequence::SelectAll);
    type(text);
}

QPoint EditorDriver::pixelOf(Point cell) {
    const auto tile = level().game().terrain(level())[cell];
    const auto height = static_cast<float>(tile ? tile->shape.heightAt(0, 0) : kTableHeight);
    const QVector3D top(static_cast<float>(cell.x), height * editor::kRise, static_cast<float>(cell.y));
    QQuickItem& view = await("diorama");
    QVector3D pixel;
    QMetaObject::invokeMethod(&view, "mapFrom3DScene", Q_RETURN_ARG(QVector3D, pixel), Q_ARG(QVector3D, top));
    return view.mapToScene(pixel.toPointF()).toPoint();
}

void EditorDriver::point(const QString& name) {
    const QQuickItem& item = await(name);
    QTest::mouseMove(window_, item.mapToScene(item.boundingRect().center()).toPoint());
}

void EditorDriver::hover(Point cell) {
    QTest::mouseMove(window_, pixelOf(cell));
}

void EditorDriver::clickCell(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(window_, button, modifiers, pixelOf(cell));
}

void EditorDriver::drag(Point from, Point to) {
    const QPoint end = pixelOf(to);
    QTest::mousePress(window_, Qt::LeftButton, {}, pixelOf(from));
    QTest::mouseMove(window_, end);
    QTest::mouseRelease(window_, Qt::LeftButton, {}, end);
}

void EditorDriver::paint(const QString& brush, Point cell) {
    if (find("brush " + brush) == nullptr) click("page palette");
    click("brush " + brush);
    clickCell(cell);
}

}  // namespace tileproof::test
