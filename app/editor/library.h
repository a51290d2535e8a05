#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QVariantList>

namespace tileproof::editor {

/// What the program knows before any level is open.
class Library : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QVariantList games READ games CONSTANT)
    Q_PROPERTY(QVariantList templates READ templates CONSTANT)
    Q_PROPERTY(QVariantList samples READ samples CONSTANT)
    Q_PROPERTY(QStringList openFilters READ openFilters CONSTANT)

public:
    /// An `id`, `name`, `maxSide` and usual `size` for each.
    static QVariantList games();
    /// A `title`, `game`, `picture` and `text` for each.
    static QVariantList templates();
    static QVariantList samples();
    static QStringList openFilters();
};

}  // namespace tileproof::editor
