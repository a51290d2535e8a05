#pragma once

#include <QMap>
#include <QString>
#include <QStringList>

#include "core/text/diagnostic.h"

namespace tileproof::editor {

/// The levels that have been opened or won, of any pack and by any player, under their keys.
/// It only grows, so two programs that run at once can merge theirs.
class Progress {
public:
    struct Record {
        /// The pack's title and the level's name, by which it is still known after its board has been revised.
        QString pack;
        QString name;
        bool isWon = false;
        QStringList defeaters;
        /// Set if a pack holds the level more than once, and the other copies have records of their own.
        bool isFirstCopyOnly = false;
    };

    /// These give what went wrong as a sentence, or nothing. A damaged file is set aside.
    QString load();
    QString save();

    [[nodiscard]] const QMap<QString, Record>& records() const { return records_; }
    void merge(const QString& key, const Record& record);

private:
    /// Gives a remark if the file was set aside. If it fails, the file must not be written over.
    Result<QString> mergeFile();

    QMap<QString, Record> records_;
};

}  // namespace tileproof::editor
