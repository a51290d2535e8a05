#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/document/document.h"
#include "core/game/listing.h"

namespace tileproof::editor {

/// Shows the faults of the level's script, or edits its records field by field.
class ListingPane : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its listing pane.")
    Q_PROPERTY(QString title READ title NOTIFY gameChanged)
    Q_PROPERTY(QString help READ help NOTIFY gameChanged)
    Q_PROPERTY(QString noun READ noun NOTIFY gameChanged)
    Q_PROPERTY(tileproof::editor::RowModel* fields READ fields CONSTANT)
    Q_PROPERTY(tileproof::editor::RowModel* records READ records CONSTANT)
    Q_PROPERTY(QString fault READ fault NOTIFY changed)
    Q_PROPERTY(QList<int> faultyRows READ faultyRows NOTIFY changed)

public:
    explicit ListingPane(Document& document);

    /// Empty if the game has no listing.
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString help() const;
    [[nodiscard]] QString noun() const;
    /// What each record has besides its name; none for a script.
    RowModel* fields() { return &fields_; }
    RowModel* records() { return &records_; }
    /// Why the last change was refused, or else what is wrong in the script.
    [[nodiscard]] QString fault() const;
    /// From 1, not counting blank lines.
    [[nodiscard]] QList<int> faultyRows() const;

    Q_INVOKABLE void add();
    Q_INVOKABLE void remove(int record);
    Q_INVOKABLE void rename(int record, const QString& name);
    Q_INVOKABLE void setValue(int record, int field, int value);

signals:
    void gameChanged();
    void changed();

private:
    struct RecordRow {
        QString name;
        QList<int> values;
    };

    void followGame();
    void listRecords();
    [[nodiscard]] ListingSpec spec() const;
    [[nodiscard]] std::vector<Problem> faults() const;
    void change(const std::function<void(Level&)>& edit);
    void changeRecords(const std::function<void(std::vector<Record>&)>& edit);

    Document& document_;
    QString refusal_;
    ListOf<SettingRow> fields_ = settingList();
    ListOf<RecordRow> records_{{"name", &RecordRow::name}, {"values", &RecordRow::values}};
};

}  // namespace tileproof::editor
