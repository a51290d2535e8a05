#include "tests/support/window_driver.h"

#include <QRegularExpression>
#include <QSettings>

#include "app/drawing/mesh.h"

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

PrivateHome::PrivateHome() {
    // A machine that runs tests may have no sound server, and Qt 6.4 complains of a very short animation.
    if (QTest::currentTestFunction() != nullptr)
        QTest::failOnWarning(QRegularExpression("^(?!PulseAudio|QUnifiedTimer::stopAnimationDriver)"));
    QCoreApplication::setOrganizationName("Tileproof");
    QCoreApplication::setApplicationName("tileproof-editor");
    for (const char* const name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) qputenv(name, folder_.path().toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder_.path());
    QSettings().setValue("editor/ambient", false);
}

void WindowDriver::open(QQmlApplicationEngine& engine, editor::LevelHost& host) {
    host_ = &host;
    window_ = editor::openWindow(engine, host);
    if (window_ == nullptr || !QTest::qWaitForWindowActive(window_, 30'000)) throw std::runtime_error("no window");
}

QQuickItem* WindowDriver::find(const QString& name) {
    return findUnder(*window_->contentItem(), name);
}

QQuickItem& WindowDriver::await(const QString& name) {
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

QString WindowDriver::textOf(const QString& name) {
    const QQuickItem* const item = find(name);
    return item == nullptr ? QString() : item->property("text").toString();
}

QImage WindowDriver::pictureOfMap() {
    const QImage whole = window_->grabWindow();
    const QQuickItem& map = await("map");
    return whole.copy(map.mapRectToScene(map.boundingRect()).toRect());
}

void WindowDriver::click(const QString& name, Qt::MouseButton button) {
    const QQuickItem& item = await(name);
    QTest::mouseClick(window_, button, {}, item.mapToScene(item.boundingRect().center()).toPoint());
}

void WindowDriver::press(const QKeySequence& keys) {
    QTest::keySequence(window_, keys);
}

void WindowDriver::type(const QString& text) {
    for (const QChar letter : text) QTest::keyClick(window_, letter.toLatin1());
}

void WindowDriver::fill(const QString& name, const QString& text) {
    click(name);
    press(QKeySequence::SelectAll);
    type(text);
}

QPoint WindowDriver::pixelOf(Point cell) {
    const auto tile = level().game().looks().terrain(level())[cell];
    const auto height = static_cast<float>(tile ? tile->shape.heightAt(0, 0) : kTableHeight);
    const QVector3D top(static_cast<float>(cell.x), height * kRise, static_cast<float>(cell.y));
    QQuickItem& view = await("sceneView");
    QVector3D pixel;
    QMetaObject::invokeMethod(&view, "mapFrom3DScene", Q_RETURN_ARG(QVector3D, pixel), Q_ARG(QVector3D, top));
    return view.mapToScene(pixel.toPointF()).toPoint();
}

void WindowDriver::point(const QString& name) {
    const QQuickItem& item = await(name);
    QTest::mouseMove(window_, item.mapToScene(item.boundingRect().center()).toPoint());
}

void WindowDriver::hover(Point cell) {
    // A real mouse comes in steps. One report alone could be of a mouse at rest.
    const QPoint pixel = pixelOf(cell);
    QTest::mouseMove(window_, pixel - QPoint(1, 0));
    QTest::mouseMove(window_, pixel);
}

void WindowDriver::clickCell(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(window_, button, modifiers, pixelOf(cell));
}

void WindowDriver::dragItem(const QString& name, const QString& onto) {
    const QQuickItem& target = await(onto);
    dragItem(name, target.mapToScene(target.boundingRect().center()).toPoint() - QPoint(0, 10));
}

void WindowDriver::dragItem(const QString& name, QPoint to) {
    constexpr int kSteps = 20;
    const QQuickItem& item = await(name);
    const QPoint from = item.mapToScene(item.boundingRect().center()).toPoint();
    QTest::mousePress(window_, Qt::LeftButton, {}, from);
    for (int step = 1; step <= kSteps; ++step) QTest::mouseMove(window_, from + ((to - from) * step / kSteps));
    QTest::mouseRelease(window_, Qt::LeftButton, {}, to);
}

void WindowDriver::drag(Point from, Point to) {
    const QPoint end = pixelOf(to);
    QTest::mousePress(window_, Qt::LeftButton, {}, pixelOf(from));
    QTest::mouseMove(window_, end);
    QTest::mouseRelease(window_, Qt::LeftButton, {}, end);
}

}  // namespace tileproof::test
