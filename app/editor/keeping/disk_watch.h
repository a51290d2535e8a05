#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QTimer>

#include "app/editor/keeping/storage.h"

namespace tileproof::editor {

/// Follows what other programs do to the current tab's file: an unedited level reloads, and an edited one asks.
class DiskWatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its disk watch.")
    Q_PROPERTY(bool asking READ isAsking NOTIFY askingChanged)

public:
    DiskWatch(Document& document, Storage& storage);

    [[nodiscard]] bool isAsking() const { return conflict_.has_value(); }
    /// Taking the file's level is a step that can be undone. If ours is kept, the next save replaces the file's.
    Q_INVOKABLE void answer(bool takesTheFiles);

signals:
    void askingChanged();
    /// The file has gone or has a fault, so the level is now only here.
    void objected(const QString& reason);

private:
    struct Reading {
        files::FileStamp stamp;
        files::Entry entry;
    };

    void look();
    [[nodiscard]] bool isEdited() const;
    [[nodiscard]] Reading reread() const;
    void adopt(const Reading& reading, bool takesItsLevel);

    Document& document_;
    Storage& storage_;
    QTimer timer_;
    std::optional<Reading> conflict_;
};

}  // namespace tileproof::editor
