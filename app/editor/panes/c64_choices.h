#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QBuffer>
#include <QTimer>

#include "app/editor/pack/pack_editor.h"
#include "app/editor/support/worker.h"

namespace tileproof::editor {

/// What the open pack chooses for the C64: its art, tunes, ending and unlocking.
class C64Choices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its choices.")
    /// Whether the current tab is a level of a pack that has a file, beside which the art's paths start.
    Q_PROPERTY(bool available READ isAvailable NOTIFY changed)
    /// By key, for the whole pack and for the open level's section.
    Q_PROPERTY(QVariantMap ofPack READ ofPack NOTIFY changed)
    Q_PROPERTY(QVariantMap ofSection READ ofSection NOTIFY changed)
    /// Empty if the pack has only one.
    Q_PROPERTY(QString section READ section NOTIFY changed)
    Q_PROPERTY(QString folder READ folder NOTIFY changed)
    Q_PROPERTY(bool playing MEMBER isPlaying_ NOTIFY playingChanged)

public:
    C64Choices(Document& document, OpenPack& pack, PackEditor& packEditor, Messages& messages);

    [[nodiscard]] bool isAvailable() const { return pack_.outlineInView() && !pack_.file().path.isEmpty(); }
    [[nodiscard]] QVariantMap ofPack() const;
    [[nodiscard]] QVariantMap ofSection() const;
    [[nodiscard]] QString section() const;
    [[nodiscard]] QString folder() const;

    /// An empty value takes the choice back. A file's is its full path.
    Q_INVOKABLE void choose(const QString& key, const QString& value, bool isOfSection);
    /// Writes the game's own tiles beside the pack, under a new name, and chooses them.
    Q_INVOKABLE void startTiles(bool isOfSection);
    /// Plays the start of the pack's tune or of the section's, or stops it.
    Q_INVOKABLE void listen(bool isOfSection);

signals:
    void changed();
    void playingChanged();

private:
    [[nodiscard]] std::optional<files::PackOutline::Section> sectionInView() const;
    void play(const QByteArray& samples);
    void stop();

    Document& document_;
    OpenPack& pack_;
    PackEditor& packEditor_;
    Messages& messages_;
    bool isPlaying_ = false;
    QBuffer samples_;
    std::unique_ptr<QObject> sink_;
    QTimer ending_;
    Worker worker_;
};

}  // namespace tileproof::editor
