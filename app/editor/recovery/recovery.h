#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QTimer>

#include "app/editor/dialogs/messages.h"
#include "app/editor/pack/pack_editor.h"
#include "app/editor/recovery/recovery_file.h"
#include "app/editor/tabs/tabs.h"

namespace tileproof::editor {

/// Keeps unsaved levels in a file of this editor's own, and offers those that other editors have left.
class Recovery : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its recovery.")
    /// Each draft on offer has a `name`, and a `detail` that says when it was written and what is odd about it.
    Q_PROPERTY(tileproof::editor::RowModel* offered READ offered CONSTANT)

public:
    Recovery(Document& document, Tabs& tabs, OpenPack& pack, PackEditor& packEditor, Messages& messages);

    /// Looks for what has been left.
    void offer();
    RowModel* offered() { return &offered_; }
    Q_INVOKABLE void restore();
    Q_INVOKABLE void discard();
    /// Leaves them for the next start.
    Q_INVOKABLE void postpone();
    /// All that is unsaved has been given up on purpose.
    Q_INVOKABLE void finish();

signals:
    /// The recovery file has been brought up to date, or removed.
    void written();
    /// A draft that does not read as a level has been opened as faulty text.
    void restoredAsText();

private:
    struct Offer {
        QString name;
        QString detail;
    };

    bool write();
    /// False if it came from a file, and had to be opened untitled.
    bool restoreDraft(const Draft& draft);
    bool restoreGame(const Draft& draft, int number);

    Document& document_;
    Tabs& tabs_;
    OpenPack& pack_;
    PackEditor& packEditor_;
    Messages& messages_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
    QByteArray written_;
    QTimer delay_;
    bool hasFailed_ = false;
    bool isFinished_ = false;
    std::vector<RecoveryFile> leftFiles_;
    ListOf<Offer> offered_{{"name", &Offer::name}, {"detail", &Offer::detail}};
};

}  // namespace tileproof::editor
