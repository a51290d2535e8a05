#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QColor>
#include <QImage>

#include "app/editor/tools/toolbox.h"

namespace tileproof::editor {

/// An object's art as its source has it.
struct Sprite {
    std::vector<std::string> colours;
    /// 5 rows of 5 dots, or of digits that are places in `colours`.
    std::vector<std::string> pixels;
};

/// A picture of any size as a sprite. Pixels that are mostly clear become clear, and the rarest of over 10 colours
/// give way to the nearest.
Sprite spriteFrom(const QImage& picture);

/// Changes the pixels and colours of the object whose brush is in hand.
class SpriteEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its sprite editor.")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    /// Each has a `name` and a `colour`: the object's own, and those that the game's palette names.
    Q_PROPERTY(tileproof::editor::RowModel* colours READ colours CONSTANT)
    Q_PROPERTY(tileproof::editor::RowModel* namedColours READ namedColours CONSTANT)
    /// In reading order. Each has a `colour`, and its place among the object's as its `name`, or a dot.
    Q_PROPERTY(tileproof::editor::RowModel* pixels READ pixels CONSTANT)

public:
    SpriteEditor(Document& document, Toolbox& toolbox);

    [[nodiscard]] QString name() const { return name_; }
    RowModel* colours() { return &colours_; }
    RowModel* namedColours() { return &namedColours_; }
    RowModel* pixels() { return &pixels_; }

    /// The pixels that are painted until the next call are one undo step.
    Q_INVOKABLE void beginStroke() { stroke_ = Document::newStroke(); }
    /// The colour -1 makes it clear.
    Q_INVOKABLE void paint(int pixel, int colour);
    /// By its name, or as #rrggbb. One past the last adds a colour.
    Q_INVOKABLE void setColour(int colour, const QString& name);
    Q_INVOKABLE void takeFrom(const QString& picture);

signals:
    void changed();
    void objected(const QString& reason);

private:
    struct Swatch {
        QString name;
        QColor colour;
    };

    static ListOf<Swatch> swatchList() { return {{"name", &Swatch::name}, {"colour", &Swatch::colour}}; }
    void follow();
    void change(const Sprite& sprite, int stroke = 0);

    Document& document_;
    Toolbox& toolbox_;
    std::optional<ActorType> object_;
    QString name_;
    Sprite sprite_;
    ListOf<Swatch> colours_ = swatchList();
    ListOf<Swatch> namedColours_ = swatchList();
    ListOf<Swatch> pixels_ = swatchList();
    int stroke_ = 0;
};

}  // namespace tileproof::editor
