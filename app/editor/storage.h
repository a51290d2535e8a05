#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QUrl>

#include "app/editor/document.h"
#include "app/files/loading.h"

namespace tileproof::editor {

/// A level to start from: empty, or covered with the game's plain ground.
Level newLevel(const Game& game, Size size, bool withGround);

/// Where the document comes from and goes to. A failure leaves the document as it was.
class Storage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its storage.")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString suggestedPath READ suggestedPath NOTIFY changed)
    Q_PROPERTY(QUrl folder READ folder NOTIFY changed)
    Q_PROPERTY(bool savesInPlace READ savesInPlace NOTIFY changed)
    Q_PROPERTY(int levelCount READ levelCount NOTIFY changed)
    Q_PROPERTY(int levelNumber READ levelNumber NOTIFY changed)
    Q_PROPERTY(QVariantList games READ games CONSTANT)
    Q_PROPERTY(QStringList openFilters READ openFilters CONSTANT)

public:
    explicit Storage(Document& document) : document_(document) {}

    [[nodiscard]] QString name() const;
    [[nodiscard]] QString suggestedPath() const;
    [[nodiscard]] QUrl folder() const;
    /// Only a .level file is saved over: any other holds more than the editor would write back.
    [[nodiscard]] bool savesInPlace() const;
    /// Of the collection or pack that was opened.
    [[nodiscard]] int levelCount() const { return static_cast<int>(entries_.size()); }
    [[nodiscard]] int levelNumber() const { return current_ + 1; }
    /// An `id`, `name` and `maxSide` for each.
    static QVariantList games();
    static QStringList openFilters();

    // For exports.
    /// Of the pack or collection.
    [[nodiscard]] std::string title() const;
    /// All that were opened and could be read, with the document's as it is now.
    [[nodiscard]] std::vector<Level> levels() const;
    /// The .level file that the document came from, as it was read or last saved.
    [[nodiscard]] QByteArray originalBytes() const {
        return entry() == nullptr ? QByteArray() : entry()->nativeBytes;
    }
    /// Whether any of the levels came from the path.
    [[nodiscard]] bool isSource(const QString& path) const { return files::isSourceOf(entries_, path); }
    [[nodiscard]] bool isSavedAt(const QString& path) const;

    Q_INVOKABLE void create(const QString& game, int width, int height, bool withGround);
    Q_INVOKABLE bool open(const QUrl& file);
    bool openPath(const QString& path);
    /// Moves to the next readable level of the collection or pack, backward if `step` is -1.
    Q_INVOKABLE void browse(int step);
    Q_INVOKABLE bool save();
    Q_INVOKABLE bool saveAs(const QString& path);

    // For the field in which a path is typed.
    /// From the level's folder or "~/", with the extension added unless it has one that can be written.
    /// The extension "/" makes it a folder.
    Q_INVOKABLE QString resolve(const QString& typed, const QString& extension) const;
    Q_INVOKABLE static QString withExtension(const QString& path, const QString& extension);
    Q_INVOKABLE static QString movedTo(const QString& path, const QUrl& folder);
    Q_INVOKABLE static bool exists(const QString& path);

signals:
    void changed();
    void failed(const QString& title, const QString& message);
    void noticed(const QString& message);

private:
    [[nodiscard]] const files::Entry* entry() const { return entries_.empty() ? nullptr : &entries_[current_]; }
    /// Shows the first readable level from an index on.
    void showFrom(int index, int step);

    Document& document_;
    std::vector<files::Entry> entries_;
    QString opened_;
    int current_ = 0;
};

}  // namespace tileproof::editor
