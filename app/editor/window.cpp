#include "app/editor/window.h"

#include <QQuickStyle>
#include <QtQml/QQmlExtensionPlugin>

#include "app/editor/player/player.h"
#include "app/editor/view/icons.h"

Q_IMPORT_QML_PLUGIN(TileproofPlugin)

// Qt documents this, but has it in no header.
void qt_set_sequence_auto_mnemonic(bool isOn);  // NOLINT(readability-identifier-naming)

namespace tileproof::editor {

QQuickWindow* openWindow(QQmlApplicationEngine& engine, LevelHost& host) {
    if (QQuickStyle::name() != "Fusion") QQuickStyle::setStyle("Fusion");
    // Or Alt+D would press the button that closes a tab named "R&D".
    qt_set_sequence_auto_mnemonic(false);
    engine.addImportPath("qrc:/qt/qml");
    engine.addImageProvider("icons", new IconProvider);
    engine.setInitialProperties({{"host", QVariant::fromValue(&host)}});
    engine.load(QUrl(qobject_cast<Player*>(&host) != nullptr ? "qrc:/qt/qml/Tileproof/PlayerWindow.qml"
                                                             : "qrc:/qt/qml/Tileproof/EditorWindow.qml"));
    auto* const window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
    // Without a window manager nothing else gives it the keyboard.
    if (window != nullptr) window->requestActivate();
    return window;
}

}  // namespace tileproof::editor
