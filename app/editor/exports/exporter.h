#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QThreadPool>
#include <stop_token>

#include "app/editor/tabs/saver.h"

namespace tileproof::editor {

/// Writes other formats on another thread, as the solver may take seconds a level for a report or a C64 game's
/// demos.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its exporter.")
    Q_PROPERTY(bool hasProgram READ hasProgram NOTIFY gameChanged)
    /// A `name` and `extension` for each format that can hold the level. A folder's extension is "/".
    Q_PROPERTY(tileproof::editor::RowModel* formats READ formats CONSTANT)
    Q_PROPERTY(QStringList assemblers READ assemblers CONSTANT)
    /// Empty unless something is being exported.
    Q_PROPERTY(QString progress MEMBER progress_ NOTIFY progressChanged)

public:
    Exporter(Document& document, Tabs& tabs, OpenPack& pack, Saver& saver, Messages& messages);
    ~Exporter() override;

    RowModel* formats() { return &formats_; }
    /// Whether the game is one that the C64 can play.
    [[nodiscard]] bool hasProgram() const;
    static QStringList assemblers();

    /// What a file of that name would not hold of the level, in sentences.
    Q_INVOKABLE QString lossesAt(const QString& path) const;
    /// `assembler` is an index into `assemblers`. The user must have agreed to replace what is at the path.
    Q_INVOKABLE void exportTo(const QString& path, bool wholePack, int assembler);
    /// The index in `assemblers` of the one that the pack chooses, or 0.
    [[nodiscard]] Q_INVOKABLE int usualAssembler() const;
    /// Gives up the searches of the exports that are under way.
    Q_INVOKABLE void stop();

signals:
    void gameChanged();
    void progressChanged();

private:
    struct Format {
        QString name;
        QString extension;
    };

    void listFormats();
    void setProgress(const QString& progress);
    /// Whether any open level came from that file.
    [[nodiscard]] bool isSource(const QString& path) const;
    /// As they are in their tabs.
    [[nodiscard]] std::vector<files::Entry> entries(bool wholePack) const;

    Document& document_;
    Tabs& tabs_;
    OpenPack& pack_;
    Saver& saver_;
    Messages& messages_;
    ListOf<Format> formats_{{"name", &Format::name}, {"extension", &Format::extension}};
    int running_ = 0;
    QString progress_;
    std::stop_source stop_;
    QThreadPool pool_;
    /// A report may take minutes, and holds up nothing else.
    QThreadPool reportPool_;
};

}  // namespace tileproof::editor
