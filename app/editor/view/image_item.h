#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QImage>
#include <QPainter>
#include <QQuickPaintedItem>

namespace tileproof::editor {

/// Stretches a QImage over itself; QML's own Image takes only an address.
class ImageItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant image MEMBER image_ NOTIFY imageChanged)

public:
    ImageItem() {
        connect(this, &ImageItem::imageChanged, this, [this] { update(); });
    }

    void paint(QPainter* painter) override {
        painter->setRenderHint(QPainter::SmoothPixmapTransform, smooth());
        painter->drawImage(boundingRect(), image_.value<QImage>());
    }

signals:
    void imageChanged();

private:
    QVariant image_;
};

}  // namespace tileproof::editor
