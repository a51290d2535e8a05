#include "app/editor/window.h"

#include <QQuickStyle>
#include <QtQml/QQmlExtensionPlugin>

#include "app/editor/drawing/icons.h"

Q_IMPORT_QML_PLUGIN(TileproofPlugin)

namespace tileproof::editor {

QQuickWindow* openWindow(QQmlApplicationEngine& engine, Editor& editor) {
    if (QQuickStyle::name() != "Fusion") QQuickStyle::setStyle("Fusion");
    engine.addImportPath("qrc:/qt/qml");
    engine.addImageProvider("icons", new IconProvider);
    engine.setInitialProperties({{"editor", QVariant::fromValue(&editor)}});
    engine.load(QUrl("qrc:/qt/qml/Tileproof/Main.qml"));
    auto* const window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
    // Without a window manager nothing else gives it the keyboard.
    if (window != nullptr) window->requestActivate();
    return window;
}

}  // namespace tileproof::editor
