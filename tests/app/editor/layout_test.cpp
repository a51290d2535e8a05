// Tabs, packs, the start page, keys and preferences.

#include <QAccessible>
#include <QMimeData>

#include "tests/support/editor_driver.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr const char* kWalk = "game: slinkers\n[heights]\n111\n[actors]\nS.F";

/// Those on show that the Tab key reaches.
QList<QQuickItem*> controlsUnder(QQuickItem& item) {
    QList<QQuickItem*> controls;
    if (!item.isVisible() || !item.isEnabled()) return controls;
    const bool isPart = item.parentItem() != nullptr && item.parentItem()->inherits("QQuickSpinBox");
    if (item.activeFocusOnTab() && !isPart) controls << &item;
    for (QQuickItem* const child : item.childItems()) controls << controlsUnder(*child);
    return controls;
}

QString unnamedControls(QQuickItem& root) {
    QString unnamed;
    for (QQuickItem* const control : controlsUnder(root)) {
        const QAccessibleInterface* const face = QAccessible::queryAccessibleInterface(control);
        if (face == nullptr || face->text(QAccessible::Name).isEmpty())
            unnamed += control->metaObject()->className() + control->objectName() + ' ';
    }
    return unnamed;
}

/// The classes of the labels on show that would read "&" or tags in them.
QString labelsThatReadMarkup(const QQuickItem& item) {
    if (!item.isVisible()) return {};
    const bool isPlain =
        !item.inherits("QQuickMnemonicLabel") && item.property("textFormat").toInt() == Qt::PlainText;
    QString found;
    if (item.inherits("QQuickText") && !isPlain && !item.property("text").toString().isEmpty())
        found = item.metaObject()->className() + (": " + item.property("text").toString() + '\n');
    for (const QQuickItem* const child : item.childItems()) found += labelsThatReadMarkup(*child);
    return found;
}

}  // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void theStartPageOffersTemplatesSamplesAndRecentFiles() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("<b>mine.level", kWalk));
        ui.press(Qt::CTRL | Qt::Key_W);
        QVERIFY(ui.find("back") == nullptr);
        ui.click("start with Storeroom");
        AWAIT_TEXT(ui, "verdict", "Multiple");
        QVERIFY(ui.level().game().spec().id == "sokoban" && ui.level().property("title").empty());
        ui.click("start");
        QVERIFY(ui.find("start with Thin ice") != nullptr);
        ui.click("back");
        QCOMPARE(ui.window().title(), "Untitled – Tileproof");
        ui.click("start");
        ui.click("recent <b>mine.level");
        QCOMPARE(ui.window().title(), "<b>mine.level – Tileproof");
    }

    void eachTabKeepsItsEditsAndEachIsAskedAboutOnClosing() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", kWalk));
        ui.paint("block", {1, 0});
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(scratch.write("b.level", kWalk))});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&ui.window(), &enter);
        QCoreApplication::sendEvent(&ui.window(), &drop);
        QCOMPARE(ui.window().title(), "b.level – Tileproof");
        ui.paint("anvil", {1, 0});
        ui.click("tab a.level");
        ui.press(QKeySequence::Undo);
        QCOMPARE(ui.level().actors().size(), 2U);
        ui.click("redo");

        ui.window().close();
        ui.click("discard");
        ui.click("accept");
        AWAIT(!ui.window().isVisible());
        QCOMPARE(scratch.read("a.level"), kWalk);
        QVERIFY(scratch.read("b.level").contains("SAF"));
    }

    void aBrushDoesNotFollowThePointerIntoAnotherGame() {
        EditorDriver ui;
        ui.paint("looks-2", {0, 0});
        ui.editor().opener()->create("skirmish", 3, 2, true);
        ui.paint("wave4-archer", {1, 1});
        for (const char* const brush : {"tile", "wall", "tile"}) {
            ui.hover({2, 1});
            ui.press(Qt::CTRL | Qt::Key_Tab);
            QCOMPARE(ui.editor().toolbox()->brushId(), brush);
        }
    }

    void aPackIsCheckedChartedAndReordered() {
        const Scratch scratch;
        scratch.write("a.level", kWalk);
        scratch.write("b.level", "game: slinkers\n[heights]\n111011\n[actors]\nSB...F");
        scratch.write("c.level", "game: slinkers\n[heights]\n121\n[actors]\nS.F");
        EditorDriver ui(scratch.write(
            "p.json", R"({"mine": 1, "sections": {"One": ["a.level", "b.level"], "Two": ["c.level"]}})"));
        ui.click("checkAll");
        AWAIT_TEXT(ui, "badge 3", "unsolvable");
        QVERIFY(ui.find("bar 2")->height() > ui.find("bar 1")->height());
        ui.click("level 2");
        QCOMPARE(ui.editor().tabs()->list()->count(), 1);
        ui.click("later");
        ui.click("later");
        ui.press(QKeySequence::Save);
        QCOMPARE(Json::parse(scratch.read("p.json").toStdString()).dump(),
                 R"({"mine":1,"sections":{"One":["a.level"],"Two":["c.level","b.level"]}})");
        QCOMPARE(ui.textOf("badge 3"), "tight");
        ui.press(Qt::Key_E);
        ui.clickCell({1, 0});
        AWAIT_TEXT(ui, "badge 3", "unsolvable");
    }

    void aKeyIsReboundForItsModeAloneAndRemembered() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", kWalk));
        ui.click("preferences");
        ui.fill("keyFilter", "east");
        ui.click("key east");
        ui.press(Qt::Key_E);
        ui.click("option shadows");
        ui.click("accept");
        ui.click("page aids");
        ui.press(Qt::Key_E);
        QCOMPARE(ui.editor().toolbox()->tool(), editor::Toolbox::Erase);
        ui.press(Qt::Key_F5);
        ui.press(Qt::Key_Right);
        ui.press(Qt::Key_E);
        QCOMPARE(ui.editor().playtest()->moves(), "E");
        QCOMPARE(editor::Preferences("keys").values(), ui.editor().preferences()->values());
        QCOMPARE(editor::Preferences("keys")["rightTab"], "aids");
    }

    void cellsThatDoNotFitTheC64AreMarkedOnlyWhileItsPageIsOpen() {
        EditorDriver ui;
        ui.editor().opener()->create("slinkers", 22, 7, true);
        const editor::Overlay& crosses = *ui.editor().stage()->overlay(editor::Stage::Misfits);
        QVERIFY(crosses.isEmpty());
        ui.click("page c64");
        QCOMPARE(crosses.marks().size(), 14U);
        ui.click("page cell");
        QVERIFY(crosses.isEmpty());
    }

    void usersTextStaysTextInEveryControl() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("R&D <b>%1.level", kWalk));
        ui.editor().opener()->create("duel", 3, 8, true);
        ui.press(Qt::ALT | Qt::Key_D);
        QCOMPARE(ui.editor().document()->game(), "duel");
        const QString name = "Salt & <i>Pepper %2";
        ui.editor().listing()->rename(0, name);
        ui.paint("card-1", {0, 7});
        ui.press(Qt::Key_W);
        QVERIFY(ui.textOf("whatIfProgress").startsWith("Paint: " + name + ". "));
        ui.editor().selection()->select(Area{{0, 7}, {1, 1}});
        for (const char* const page : {"page history", "listing", "page cell", "addActor"}) {
            ui.click(page);
            QCOMPARE(labelsThatReadMarkup(*ui.window().contentItem()), "");
        }
        AWAIT_TEXT(ui, "choice " + name, name);
    }

    void everyControlHasAnAccessibleName() {
        EditorDriver ui(sourcePath("levels/starter-pack.json"));
        ui.editor().selection()->selectAll();
        for (const char* const name : {"page palette", "page history", "page cell", "page aids", "page c64", "text",
                                       "problems", "play", "preferences"}) {
            ui.click(name);
            QVERIFY(controlsUnder(*ui.window().contentItem()).size() > 10);
            // A list builds its rows beyond the edge over several frames, and they have no name until then.
            AWAIT_EQUAL(unnamedControls(*ui.window().contentItem()), "");
        }
    }

    void theThemeChangesAndAmbientAnimationCanBeStopped() {
        EditorDriver ui(sourcePath("levels/5-special-delivery.level"));
        const int lightness = ui.window().color().lightness();
        ui.editor().preferences()->set("theme", "dark");
        QVERIFY(ui.window().color().lightness() < lightness - 100);
        AWAIT(ui.find("estimate") != nullptr);
        const editor::Stage& stage = *ui.editor().stage();
        const QImage still = ui.pictureOfMap();
        QVERIFY(!stage.isMoving());
        ui.editor().preferences()->set("ambient", true);
        QVERIFY(stage.isMoving());
        AWAIT(ui.pictureOfMap() != still);
        ui.editor().preferences()->set("ambient", false);
        QVERIFY(!stage.isMoving());
    }
};

QTEST_MAIN(LayoutTest)
#include "layout_test.moc"
