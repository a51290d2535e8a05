#include "app/editor/support/row_model.h"

namespace tileproof::editor {

QVariantMap RowModel::get(int row) const {
    QVariantMap values;
    if (row < 0 || row >= count()) return values;
    const QHash<int, QByteArray> names = roleNames();
    for (auto role = names.begin(); role != names.end(); ++role)
        values[role.value()] = data(index(row), role.key());
    return values;
}

QVariantList RowModel::all() const {
    QVariantList rows;
    for (int row = 0; row < count(); ++row) rows << get(row);
    return rows;
}

}  // namespace tileproof::editor
