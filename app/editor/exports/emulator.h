#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QProcess>
#include <QTemporaryDir>

#include "app/editor/support/worker.h"
#include "app/editor/tabs/open_pack.h"

namespace tileproof::editor {

/// Runs the document's level in a C64 emulator, one at a time.
class Emulator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its emulator.")
    Q_PROPERTY(QString chosen READ chosen WRITE choose NOTIFY chosenChanged)
    Q_PROPERTY(QString installed READ installed CONSTANT)

public:
    Emulator(Document& document, Tabs& tabs, OpenPack& pack, Messages& messages)
        : document_(document), tabs_(tabs), pack_(pack), messages_(messages) {}
    ~Emulator() override { close(); }

    /// The program that the user chose; empty for whichever is installed.
    static QString chosen();
    void choose(const QString& path);
    static QString installed();

    Q_INVOKABLE void run();

signals:
    void chosenChanged();

private:
    void launch(const QString& program, const QStringList& arguments);
    void refuse(const QString& cause);
    void close();

    Document& document_;
    Tabs& tabs_;
    OpenPack& pack_;
    Messages& messages_;
    QTemporaryDir folder_;
    std::unique_ptr<QProcess> process_;
    Worker worker_;
};

}  // namespace tileproof::editor
