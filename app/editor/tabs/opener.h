#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QUrl>

#include "app/editor/settings/preferences.h"
#include "app/editor/tabs/open_pack.h"

namespace tileproof::editor {

/// Opens new levels, files, packs and folders. A failure leaves everything as it was.
class Opener : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its opener.")

public:
    Opener(Tabs& tabs, OpenPack& pack, Preferences& preferences, Messages& messages)
        : tabs_(tabs), pack_(pack), preferences_(preferences), messages_(messages) {}

    Q_INVOKABLE void create(const QString& game, int width, int height, bool withGround);
    /// As an untitled level.
    Q_INVOKABLE void openText(const QString& text);
    /// As an untitled game.
    Q_INVOKABLE void openSource(const QString& text) { tabs_.openSource(text); }
    Q_INVOKABLE bool openPath(const QString& path);
    Q_INVOKABLE bool openUrl(const QUrl& file) { return openPath(file.toLocalFile()); }

signals:
    /// The file would replace a pack that has unsaved changes, so it was not opened.
    void packInTheWay(const QString& path);

private:
    Tabs& tabs_;
    OpenPack& pack_;
    Preferences& preferences_;
    Messages& messages_;
};

}  // namespace tileproof::editor
