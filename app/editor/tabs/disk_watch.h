#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QTimer>

#include "app/editor/tabs/open_pack.h"

namespace tileproof::editor {

/// Follows what other programs do to the open files. An unedited level reloads, and an edited one asks. A tab in
/// the background does so when it is next shown.
class DiskWatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its disk watch.")
    Q_PROPERTY(bool asking READ isAsking NOTIFY askingChanged)

public:
    DiskWatch(Document& document, Tabs& tabs, OpenPack& pack, Messages& messages);

    /// Looks at the files now. A timer calls it twice a second.
    void look();
    [[nodiscard]] bool isAsking() const { return isAsking_; }
    /// Taking the file's level is a step that can be undone. If ours is kept, the next save replaces the file's.
    Q_INVOKABLE void answer(bool takesTheFiles);

signals:
    void askingChanged();
    /// The file has gone or has a fault, so the level is now only here.
    void objected(const QString& reason);

private:
    void handleChange();
    void followGame(GameLink link);
    void setAsking(bool isAsking);

    Document& document_;
    Tabs& tabs_;
    OpenPack& pack_;
    Messages& messages_;
    QTimer timer_;
    bool isAsking_ = false;
};

}  // namespace tileproof::editor
