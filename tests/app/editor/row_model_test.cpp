#include "app/editor/support/row_model.h"

#include <QAbstractItemModelTester>
#include <QTest>

using namespace tileproof::editor;

namespace {

struct Entry {
    QString name;
    int size = 0;
};

/// A list that notes what it tells its views.
struct Watched {
    Watched() {
        const auto noting = [this](const char* what) {
            return [=, this](const QModelIndex& /*parent*/, int first, int last) {
                heard << QString("%1 %2-%3").arg(what).arg(first).arg(last);
            };
        };
        QObject::connect(&list, &RowModel::rowsInserted, noting("added"));
        QObject::connect(&list, &RowModel::rowsRemoved, noting("removed"));
        QObject::connect(&list, &RowModel::dataChanged,
                         [this](const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) {
                             for (const int role : roles) {
                                 const QString name = list.roleNames().value(role);
                                 heard << QString("%1 %2-%3").arg(name).arg(first.row()).arg(last.row());
                             }
                         });
    }

    QString change(std::vector<Entry> rows) {
        heard.clear();
        list.setRows(std::move(rows));
        return heard.join(", ");
    }

    QStringList heard;
    ListOf<Entry> list{{"name", &Entry::name}, {"size", &Entry::size}};
    QAbstractItemModelTester tester{&list};
};

}  // namespace

class RowModelTest : public QObject {
    Q_OBJECT

private slots:
    void viewsHearOnlyOfWhatChanged() {
        Watched watched;
        QCOMPARE(watched.change({{"a"}, {"b"}, {"c"}}), "added 0-2");
        QCOMPARE(watched.change({{"a"}, {"b"}, {"c"}}), "");
        QCOMPARE(watched.change({{"a", 1}, {"b", 2}, {"d"}}), "size 0-1, name 2-2");
        QCOMPARE(watched.change({{"a", 1}, {"d"}}), "removed 1-1");
        QCOMPARE(watched.change({{"e"}, {"a", 1}, {"d"}}), "added 0-0");
        QCOMPARE(watched.list.get(1), QVariantMap({{"name", "a"}, {"size", 1}}));
        QVERIFY(watched.list.get(3).isEmpty());
        QCOMPARE(watched.change({}), "removed 0-2");
    }

    void aChangeMadeInAnswerToAChangeComesAfterIt() {
        Watched watched;
        watched.change({{"a"}, {"b"}});
        connect(&watched.list, &RowModel::rowsAboutToBeRemoved, this, [&] { watched.list.setRows({{"c"}}); });
        QCOMPARE(watched.change({{"a"}}), "removed 1-1, name 0-0");
        QCOMPARE(watched.list.rows().front().name, "c");
    }
};

QTEST_GUILESS_MAIN(RowModelTest)
#include "row_model_test.moc"
