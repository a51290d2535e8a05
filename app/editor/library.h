#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QUrl>
#include <QVariantList>

namespace tileproof::editor {

/// What the program knows before any level is open, and help with paths that the user types.
class Library : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QVariantList games READ games CONSTANT)
    Q_PROPERTY(QVariantList templates READ templates CONSTANT)
    Q_PROPERTY(QVariantList samples READ samples CONSTANT)
    Q_PROPERTY(QStringList openFilters READ openFilters CONSTANT)

public:
    /// An `id`, `name` and `maxSide` for each.
    static QVariantList games();
    /// A `title`, `game`, `picture` and `text` for each.
    static QVariantList templates();
    static QVariantList samples();
    static QStringList openFilters();

    /// From a folder or "~/", with the extension added unless it has one that can be written.
    /// The extension "/" makes it a folder.
    Q_INVOKABLE static QString resolve(const QUrl& folder, const QString& typed, const QString& extension);
    Q_INVOKABLE static QString withExtension(const QString& path, const QString& extension);
    Q_INVOKABLE static QString movedTo(const QString& path, const QUrl& folder);
    Q_INVOKABLE static bool exists(const QString& path);
};

}  // namespace tileproof::editor
