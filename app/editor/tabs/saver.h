#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/settings/preferences.h"
#include "app/editor/tabs/open_pack.h"

namespace tileproof::editor {

/// Saves the current tab. A failure leaves the file and the tab as they were.
class Saver : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its saver.")

public:
    Saver(Document& document, Tabs& tabs, OpenPack& pack, Preferences& preferences, Messages& messages)
        : document_(document), tabs_(tabs), pack_(pack), preferences_(preferences), messages_(messages) {}

    /// Whether the level can go back where it came from. If not, it needs a new name.
    [[nodiscard]] Q_INVOKABLE bool savesInPlace() const;
    /// Whether `save` would write this .level file.
    [[nodiscard]] bool savesTo(const QString& path) const;
    [[nodiscard]] Q_INVOKABLE QString suggestedPath() const;

    /// Both refuse while there is faulty text, which the file would not hold. A game's source holds any.
    Q_INVOKABLE bool save();
    Q_INVOKABLE bool saveAs(const QString& path);

private:
    bool refusesFaultyText();
    /// To its own file, or else to a new one.
    bool saveGame(const std::optional<QString>& path);
    bool finish(const QString& path, const Result<files::Entry>& saved, const Place& place);

    Document& document_;
    Tabs& tabs_;
    OpenPack& pack_;
    Preferences& preferences_;
    Messages& messages_;
};

}  // namespace tileproof::editor
