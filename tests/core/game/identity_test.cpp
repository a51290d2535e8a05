#include "core/game/identity.h"

#include <map>
#include <set>

#include "core/game/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_levels.h"

using namespace tileproof;
using namespace tileproof::test;

class IdentityTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsOnlySaidAboutALevelDoesNotCount() {
        const Level plain = levelFrom("game: skirmish\n[units]\nP.E");
        const Level described = levelFrom(
            "; A note\ngame: skirmish\ntitle: T\nhint: H\nsolution: wait\nlocked: 0,0\nunique-by: steps\nmood: "
            "grey\n"
            "heals: 0\n[units]\nP.E");
        QCOMPARE(identityOf(described), identityOf(plain));
        QCOMPARE(identityText(described), identityText(plain));
    }

    void allThatPlayDependsOnCounts() {
        const std::vector<std::string> texts{"game: skirmish\n[units]\nP.E",
                                             "game: skirmish\nheals: 1\n[units]\nP.E",
                                             "game: skirmish\n[units]\nP#E",
                                             "game: skirmish\n[units]\nP\n.\nE",
                                             "game: skirmish\n[units]\nPE.",
                                             "game: slinkers\n[heights]\n111",
                                             "game: slinkers\ntools: match\n[heights]\n111",
                                             "game: colony\n[tiles]\n...",
                                             "game: colony\n[tiles]\n...\n[script]\nwait"};
        std::set<std::string> identities;
        for (const std::string& text : texts) identities.insert(identityOf(levelFrom(text)));
        QCOMPARE(identities.size(), texts.size());
    }

    void theBytesAndTheTextAgreeOnWhichLevelsAreTheSame() {
        Dice dice(15);
        std::map<std::string, std::string> textByBytes;
        std::map<std::string, std::string> bytesByText;
        int repeats = 0;
        for (const auto& game : games().all()) {
            Level level = randomLevel(*game, dice);
            for (int edit = 0; edit < 500; ++edit) {
                editAtRandom(level, dice);
                const auto [known, isNew] = textByBytes.try_emplace(identityOf(level), identityText(level));
                QCOMPARE(known->second, identityText(level));
                QCOMPARE(bytesByText.try_emplace(known->second, known->first).first->second, known->first);
                repeats += isNew ? 0 : 1;
            }
        }
        QVERIFY(repeats > 100 && textByBytes.size() > 100);
    }
};

QTEST_APPLESS_MAIN(IdentityTest)
#include "identity_test.moc"
