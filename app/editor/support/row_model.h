#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QAbstractListModel>
#include <algorithm>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace tileproof::editor {

/// A list as QML sees it. ListOf, below, holds the rows.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lists come from the editor.")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    [[nodiscard]] int count() const { return rowCount({}); }
    /// A copy of one row, by the names of the roles; empty if there is no such row. A binding does not follow it.
    [[nodiscard]] Q_INVOKABLE QVariantMap get(int row) const;
    /// Such a copy of each row, for a script that reads them once.
    [[nodiscard]] Q_INVOKABLE QVariantList all() const;

signals:
    void countChanged();
};

/// An item model over a vector of plain structs. Each role is a member, under the name that QML knows it by:
///
///     ListOf<Tab> tabs_{{"name", &Tab::name}, {"modified", &Tab::isModified}};
template <class Row>
class ListOf final : public RowModel {
public:
    struct Role {
        template <class Value>
        Role(const char* roleName, Value Row::* member)
            : name(roleName),
              read([member](const Row& row) { return QVariant::fromValue(row.*member); }),
              differs([member](const Row& one, const Row& other) { return one.*member != other.*member; }) {}

        QByteArray name;
        std::function<QVariant(const Row&)> read;
        std::function<bool(const Row&, const Row&)> differs;
    };

    ListOf(std::initializer_list<Role> roles) : roles_(roles) {}

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

    /// Tells views only of the rows and roles that differ, so that they keep their focus and their place.
    void setRows(std::vector<Row> rows) {
        // A view may answer a change with an edit, which comes back here. It waits until this change is complete.
        next_ = std::move(rows);
        if (std::exchange(isChanging_, true)) return;
        while (next_) {
            std::vector<Row> wanted = std::move(*next_);
            next_.reset();
            change(std::move(wanted));
        }
        isChanging_ = false;
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const int which = role - Qt::UserRole;
        if (!index.isValid() || index.row() >= count() || which < 0 || which >= std::ssize(roles_)) return {};
        return roles_[which].read(rows_[index.row()]);
    }

    [[nodiscard]] QHash<int, QByteArray> roleNames() const override {
        QHash<int, QByteArray> names;
        for (int which = 0; which < std::ssize(roles_); ++which) names[Qt::UserRole + which] = roles_[which].name;
        return names;
    }

private:
    [[nodiscard]] QList<int> differingRoles(const Row& one, const Row& other) const {
        QList<int> found;
        for (int which = 0; which < std::ssize(roles_); ++which) {
            if (roles_[which].differs(one, other)) found << Qt::UserRole + which;
        }
        return found;
    }

    void change(std::vector<Row> wanted) {
        const int before = count();
        const int after = static_cast<int>(wanted.size());
        // Rows come or go just ahead of those that end both lists.
        int at = std::min(before, after);
        for (int back = 1; before != after && at > 0; ++back, --at) {
            if (!differingRoles(rows_[before - back], wanted[after - back]).isEmpty()) break;
        }
        if (after < before) {
            beginRemoveRows({}, at, at + before - after - 1);
            rows_.erase(rows_.begin() + at, rows_.begin() + at + before - after);
            endRemoveRows();
        } else if (after > before) {
            beginInsertRows({}, at, at + after - before - 1);
            rows_.insert(rows_.begin() + at, wanted.begin() + at, wanted.begin() + at + after - before);
            endInsertRows();
        }
        update(std::move(wanted));
        if (before != after) emit countChanged();
    }

    /// Neighbours that change alike share a signal, as a view looks through all its rows for each signal.
    void update(std::vector<Row> wanted) {
        std::vector<QList<int>> changes;
        changes.reserve(rows_.size());
        for (int row = 0; row < count(); ++row) changes.push_back(differingRoles(rows_[row], wanted[row]));
        rows_ = std::move(wanted);
        for (int first = 0, last = 0; first < count(); first = ++last) {
            while (last + 1 < count() && changes[last + 1] == changes[first]) ++last;
            if (!changes[first].isEmpty()) emit dataChanged(index(first), index(last), changes[first]);
        }
    }

    std::vector<Role> roles_;
    std::vector<Row> rows_;
    std::optional<std::vector<Row>> next_;
    bool isChanging_ = false;
};

}  // namespace tileproof::editor
