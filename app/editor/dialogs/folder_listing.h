#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/support/row_model.h"

namespace tileproof::editor {

/// What a file dialog lists: the folders and level files whose paths begin with what has been typed.
class FolderListing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString folder MEMBER folder_ NOTIFY folderChanged)
    Q_PROPERTY(bool foldersOnly MEMBER isFoldersOnly_)
    /// If there are any, files with these extensions are listed in place of levels.
    Q_PROPERTY(QStringList extensions MEMBER extensions_ NOTIFY folderChanged)
    /// Each has a `name`, whether it `isFolder`, and the `completion` that the user would type for it.
    Q_PROPERTY(tileproof::editor::RowModel* entries READ entries CONSTANT)

public:
    RowModel* entries() { return &entries_; }

    /// Goes to a folder, and lists it.
    Q_INVOKABLE void enter(const QString& path);
    Q_INVOKABLE void listMatches(const QString& typed);

signals:
    void folderChanged();

private:
    struct Entry {
        QString name;
        bool isFolder = false;
        QString completion;
    };

    QString folder_;
    bool isFoldersOnly_ = false;
    QStringList extensions_;
    ListOf<Entry> entries_{
        {"name", &Entry::name}, {"isFolder", &Entry::isFolder}, {"completion", &Entry::completion}};
};

}  // namespace tileproof::editor
