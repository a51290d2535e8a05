#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QJsonObject>
#include <QLockFile>
#include <QObject>
#include <QTimer>

#include "app/editor/keeping/storage.h"

namespace tileproof::editor {

/// Keeps unsaved levels in a file of this editor's own, and offers those that an editor left when it died.
/// A file's lock is held by the editor that writes it, or else by the one that offers it.
class Recovery : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its recovery.")
    /// A name for each level on offer.
    Q_PROPERTY(QStringList offered READ offered NOTIFY offeredChanged)

public:
    Recovery(Document& document, Storage& storage);

    /// Looks for what has been left. Damaged files are set aside.
    void offer();
    [[nodiscard]] QStringList offered() const;
    Q_INVOKABLE void restore();
    Q_INVOKABLE void discard();
    /// Leaves them for the next start.
    Q_INVOKABLE void postpone();
    /// All that is unsaved has been given up on purpose.
    Q_INVOKABLE void finish();

signals:
    void offeredChanged();

private:
    struct Draft {
        Level level;
        /// Where it came from, if anywhere, and the text of the level that was there.
        QString file;
        std::string original;
        /// Texts by their places.
        QJsonObject faulty;
    };
    struct Orphan {
        QString path;
        std::unique_ptr<QLockFile> lock;
        std::vector<Draft> drafts;
    };

    /// None if any is damaged.
    static std::vector<Draft> draftsIn(const QJsonObject& root);
    /// False if that failed.
    bool write();

    Document& document_;
    Storage& storage_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
    QTimer delay_;
    QByteArray written_;
    std::vector<Orphan> orphans_;
    bool hasFailed_ = false;
    bool isFinished_ = false;
};

}  // namespace tileproof::editor
