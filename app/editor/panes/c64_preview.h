#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QImage>
#include <QObject>
#include <QTimer>

#include "app/editor/document/document.h"
#include "app/editor/support/worker.h"
#include "app/editor/tabs/open_pack.h"
#include "app/editor/view/stage.h"

namespace tileproof::editor {

/// How the level and its pack's art would look on the C64, and what does not fit. The picture is made on another
/// thread.
class C64Preview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its preview.")
    /// Whether the C64 page is open. Only then are cells marked.
    Q_PROPERTY(bool shown READ isShown WRITE setShown NOTIFY changed)
    Q_PROPERTY(bool marking READ isMarking WRITE setMarking NOTIFY changed)
    Q_PROPERTY(View view MEMBER view_ WRITE setView NOTIFY changed)
    Q_PROPERTY(QStringList misfits READ misfits NOTIFY changed)
    Q_PROPERTY(QVariant picture READ picture NOTIFY changed)
    Q_PROPERTY(bool hasPicture READ hasPicture NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    /// Whether the summary is a fault in the pack's art or tunes.
    Q_PROPERTY(bool faulty MEMBER isFaulty_ NOTIFY changed)

public:
    enum View : std::uint8_t { LevelView, TitleView, PictureView, TilesView };
    Q_ENUM(View)

    C64Preview(Document& document, Stage& stage, OpenPack& pack);

    void setView(View view);

    [[nodiscard]] bool isShown() const { return isShown_; }
    void setShown(bool isShown);
    /// The marks can be turned off even while the page is open.
    [[nodiscard]] static bool isMarking();
    void setMarking(bool isMarking);
    [[nodiscard]] QStringList misfits() const { return misfits_; }
    [[nodiscard]] QImage picture() const { return picture_; }
    [[nodiscard]] bool hasPicture() const { return !picture_.isNull(); }
    /// The bytes used, or why there is no picture.
    [[nodiscard]] QString summary() const { return summary_; }

signals:
    void changed();

private:
    void follow();
    /// Follows if the pack's choices, or the files that they name, have changed.
    void followPack();
    void markCells();
    void show(const QImage& picture, const QString& summary, bool isFaulty = false);

    Document& document_;
    Stage& stage_;
    OpenPack& pack_;
    files::WriteOptions options_;
    std::vector<files::FileStamp> stamps_;
    QTimer watch_;
    View view_ = LevelView;
    QStringList misfits_;
    std::vector<Point> misfitCells_;
    bool isShown_ = false;
    bool isStale_ = false;
    QImage picture_;
    QString summary_;
    bool isFaulty_ = false;
    Worker worker_;
};

}  // namespace tileproof::editor
