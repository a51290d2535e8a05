// What a pack makes of a C64 game: its title, sections, passwords, texts, art and tunes, played on the preview's
// machine.

#include <set>

#include "c64/game/preview.h"
#include "c64/text.h"
#include "core/game/properties.h"
#include "tests/support/c64_packs.h"
#include "tests/support/c64_player.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr int kGreen = 5;
constexpr int kLightBlue = 14;

/// Two sections of three levels, exported.
class Exported {
public:
    explicit Exported(const QByteArray& members, const QByteArray& ofSecondSection = "") {
        scratch.write("a.level", oneStepLevel("hint: Go east, young Slinker."));
        scratch.write("b.level", oneStepLevel("author: Bo"));
        const QByteArray levels = R"("levels": ["a.level", "b.level", "b.level"])";
        scratch.write("p.json", "{" + members + R"("sections": [{"name": "Meadow", )" + levels +
                                    R"(}, {"name": "Cave", )" + ofSecondSection + levels + "}]}");
    }

    C64Player& start(c64::Machine::System system = c64::Machine::System::Pal) {
        const Outcome outcome = scratch.tileproof({"export", "p.json", "-o", "p.prg", "--json"});
        if (outcome.status != 0) throw std::runtime_error(outcome.errors);
        for (const Json& line : outcome.lines()) passwords.push_back(line.at("password"));
        player_ = std::make_unique<C64Player>(gameCalled("slinkers"), scratch.read("p.prg").toStdString(), system);
        player_->machine().run(120);
        return *player_;
    }

    Scratch scratch;
    std::vector<std::string> passwords;

private:
    std::unique_ptr<C64Player> player_;
};

void enterPassword(C64Player& player, std::string_view password) {
    player.pick("PASSWORD");
    for (const char letter : password) {
        player.press(QStringList(static_cast<int>(std::string_view("BCFGHJKLNPRTVXY7").find(letter)), "UP"));
        player.press({"RIGHT"});
    }
    player.press({"FIRE"});
}

bool shows(C64Player& player, int colour) {
    return std::ranges::count(player.machine().picture().values(), colour) > 100;
}

/// The title's rows as letters, by their likeness to the font's at twice the size.
std::string doubledText(const c64::Machine& machine) {
    const auto ram = machine.ram();
    std::string text;
    for (int row = 2; row < 8; row += 2) {
        for (int column = 0; column < 40; ++column) {
            const int code = ram[0xCC00 + (40 * row) + column];
            if (code < 132 || code % 4 != 0) continue;
            const auto isLike = [&](char letter) {
                return std::ranges::all_of(Size{16, 16}.cells(), [&](Point pixel) {
                    const int large =
                        ram[0xD000 + (8 * (code + (pixel.y / 8 * 2) + (pixel.x / 8))) + (pixel.y % 8)];
                    return (large >> (7 - (pixel.x % 8)) & 1) ==
                           (ram[0xD000 + (8 * letter) + (pixel.y / 2)] >> (7 - (pixel.x / 2)) & 1);
                });
            };
            for (char letter = 'A'; letter <= 'Z'; ++letter) text += isLike(letter) ? std::string(1, letter) : "";
        }
    }
    return text;
}

}  // namespace

class ReleaseTest : public QObject {
    Q_OBJECT

private slots:
    void aTitleOfAnyLengthIsShownWholeAndSpoilsNothing() {
        const Level level = levelFrom(oneStepLevel().toStdString());
        const auto titleScreen = [&](const std::string& title) {
            const auto program =
                need(c64::buildProgram({.title = title, .author = std::string(40, 'W')}, {&level, 1}, {}));
            auto player = std::make_unique<C64Player>(level.game(), program.prg());
            player->machine().run(120);
            return player;
        };
        const std::string below = titleScreen("A")->screen().substr(9UL * 40);
        QVERIFY(below.starts_with(std::string(40, 'W')));
        for (const std::string whole :
             {"MOAT RUNNER AND THE CASTLE OF GREAT DOOM", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"}) {
            for (std::size_t length = 1; length <= 40; ++length) {
                std::string title = whole.substr(0, length);
                const auto player = titleScreen(title);
                QCOMPARE(player->screen().substr(9UL * 40), below);
                std::erase(title, ' ');
                if (length > 10) QCOMPARE(doubledText(player->machine()), title);
            }
        }
        QVERIFY(titleScreen("MOAT")->screen() != titleScreen("SLINKERS")->screen());
        const std::string varied = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
        QVERIFY(titleScreen(varied)->sees(varied));
    }

    void withoutUnlockingEveryLevelIsOpen() {
        Exported game("");
        C64Player& player = game.start();
        player.press({"FIRE"});
        QVERIFY(player.sees("MEADOW") && !player.sees("004"));
        player.press({"RIGHT", "DOWN", "DOWN"});
        QVERIFY(player.sees("CAVE") && player.sees("PASSWORD " + game.passwords[5]));
        player.press({"FIRE"});
        QVERIFY(player.sees("LEVEL 6 ") && player.sees("MOVES"));
    }

    void aWinOrAPasswordOpensALevel() {
        Exported game(R"("c64": {"unlock": true},)");
        C64Player& player = game.start();
        player.press({"FIRE", "DOWN", "FIRE"});
        QVERIFY(player.sees("WIN THE LEVEL BEFORE IT") && !player.sees(game.passwords[1]));
        player.press({"UP", "FIRE", "RIGHT"});
        QVERIFY(player.sees("THE NEXT PASSWORD IS " + game.passwords[1]));
        player.pick("QUIT");
        player.press({"DOWN"});
        QVERIFY(player.sees(game.passwords[1]));
        player.press({"DOWN"});
        QVERIFY(player.sees("WIN THE LEVEL BEFORE IT"));
        player.press({"DOWN"});
        QVERIFY(player.sees("CAVE") && player.sees(game.passwords[3]));

        player.press({"LEFT", "LEFT"});
        enterPassword(player, "BBBB");
        QVERIFY(player.sees("NO LEVEL HAS THAT PASSWORD"));
        player.press(QStringList(4, "LEFT"));
        enterPassword(player, game.passwords[5]);
        QVERIFY(player.sees("LEVEL 6 ") && player.sees("MOVES"));
        player.choose("QUIT");
        player.press({"UP"});
        QVERIFY(player.sees(game.passwords[4]));
    }

    void passwordsDifferAndNeverChange() {
        const std::vector<std::string> all = c64::passwordsOf("Slinkers", 255);
        QCOMPARE(std::set(all.begin(), all.end()).size(), 255U);
        // Players have written them down.
        QCOMPARE(all.front(), "GFBX");
        QVERIFY(c64::passwordsOf("Another", 1).front() != all.front());
    }

    void theHintTheAboutTextAndTheEndingAreThePacks() {
        Exported game(R"("title": "T", "author": "Zoë", "about": ")" + QByteArray("Some words. ").repeated(60) +
                      R"(Last.", "c64": {"ending": "The moat is dry."},)");
        C64Player& player = game.start();
        QVERIFY(player.sees("BY ZOE"));
        player.pick("ABOUT");
        QVERIFY(player.sees("SOME WORDS. SOME WORDS. SOME WORDS.") && !player.sees("LAST."));
        player.press({"FIRE"});
        QVERIFY(player.sees("LAST.") && player.sees("LEVELS BY BO."));
        player.press({"FIRE", "FIRE", "FIRE"});
        QVERIFY(!player.sees("GO EAST"));
        player.choose("HINT");
        QVERIFY(player.sees("GO EAST, YOUNG SLINKER."));
        player.press({"FIRE"});
        for (int level = 0; level < 6; ++level) {
            QVERIFY(!player.sees("THE MOAT IS DRY.", 0));
            player.press({"RIGHT", "FIRE"});
        }
        QVERIFY(player.sees("THE MOAT IS DRY."));
    }

    void aSectionHasItsOwnTilesAndTune() {
        Exported game(R"("c64": {"tune": "one.sid"},)", R"("c64": {"tiles": "blue.png", "tune": "two.sid"},)");
        game.scratch.write("blue.png", recolouredTiles(gameCalled("slinkers"), kGreen, kLightBlue));
        game.scratch.write("one.sid", countingTune(11));
        game.scratch.write("two.sid", countingTune(22, 0x1008));
        C64Player& player = game.start();
        const auto mark = [&] { return player.machine().chips()[0x401]; };
        QCOMPARE(mark(), 11);
        player.press({"FIRE", "DOWN", "DOWN", "FIRE"});
        QVERIFY(mark() == 11 && shows(player, kGreen) && !shows(player, kLightBlue));
        player.press({"RIGHT", "FIRE"});
        QVERIFY(mark() == 22 && shows(player, kLightBlue));
        player.choose("QUIT");
        player.press({"LEFT", "FIRE"});
        QVERIFY(mark() == 11 && !shows(player, kLightBlue));
    }

    void aTuneKeepsItsTempoAndItsZeroPageAndLendsAVoice() {
        for (const auto& [system, second] :
             {std::pair{c64::Machine::System::Pal, 50}, {c64::Machine::System::Ntsc, 60}}) {
            Exported game(R"("c64": {"tune": "one.sid"},)");
            game.scratch.write("one.sid", countingTune(11));
            C64Player& player = game.start(system);
            const auto sid = player.machine().chips().subspan(0x400);
            player.press({"FIRE", "FIRE"});
            const int before = sid[0];
            player.machine().hold(c64::Machine::kUp);
            player.machine().run(8);
            QVERIFY(sid[1] == 11 && sid[0xF] != 11);
            player.machine().hold(c64::Machine::kCentred);
            player.machine().run((2 * second) - 8);
            QVERIFY(std::abs(c64::low(sid[0] - before) - 100) <= 1 && sid[0xF] == 11);
            player.choose("MUSIC");
            QCOMPARE(sid[1], 0);
        }
    }

    void aTitlePictureAndAFontAreShownPixelForPixel() {
        for (unsigned seed = 0; seed < 4; ++seed) {
            Exported game(R"("c64": {"picture": "art/title.png", "font": "art\\font.64c"},)");
            const c64::Picture picture = randomTitlePicture(seed, seed % 2 == 0);
            game.scratch.write("art/title.png", pngOf(picture));
            QByteArray font("\0\x38", 2);
            for (int code = 0; code < 256; ++code) font += QByteArray(8, static_cast<char>(code));
            game.scratch.write("art/font.64c", font);
            C64Player& player = game.start();
            QVERIFY(player.machine().picture() == picture);
            player.press({"FIRE"});
            QVERIFY(player.sees("PRESS FIRE"));
            QVERIFY(player.machine().ram()[0xD000 + (8 * 'C')] == 3 &&
                    player.machine().ram()[0xD000 + (8 * '7')] == '7');
        }
    }

    void oneHundredAndFiftyLevelsFitAndUnpackWhole() {
        const Scratch scratch;
        const std::vector<Level> levels = levelsAt(writeLongPack(scratch));
        QCOMPARE(levels.size(), 150U);
        const Outcome outcome = scratch.tileproof({"export", "long.json", "-o", "long.prg"});
        QVERIFY2(outcome.status == 0 && !outcome.errors.contains("solution"), outcome.errors.c_str());
        const c64::Runtime& runtime = *c64::runtimeOf(levels.front().game());
        const std::string prg = scratch.read("long.prg").toStdString();
        qInfo("the pack: %zu bytes", prg.size() - runtime.head().size() - runtime.tail().size());

        C64Player player(levels.front().game(), prg);
        player.machine().run(150);
        player.press({"FIRE"});
        for (const Level& level : levels) {
            player.press({"FIRE"});
            const auto ram = player.machine().ram();
            const std::size_t layers =
                ram[runtime.symbol("level_layers")] + (256 * ram[runtime.symbol("level_layers") + 1]);
            const c64::Bytes record = c64::recordOf(level);
            QVERIFY(std::ranges::equal(ram.subspan(layers - 7, record.size()), record));
            player.choose("HINT");
            for (const std::string& line : c64::wrapped(level.property(key::kHint), 38)) QVERIFY(player.sees(line));
            player.press({"FIRE"});
            player.choose("QUIT");
            player.press({"DOWN"});
        }
    }

    void theMostLevelsWithEveryByteInThemKeepTheirScoresApart() {
        std::vector<Level> levels;
        for (int count = 1; count <= 255; ++count)
            levels.push_back(levelFrom(oneStepLevel("tools: match " + QByteArray::number(count)).toStdString()));
        C64Player player(levels);
        player.press(QStringList{"FIRE"} + QStringList(16, "RIGHT") + QStringList{"FIRE"});
        QVERIFY(player.sees("LEVEL 255"));
        QCOMPARE(player.byteAt("tools"), 255);
        player.press({"RIGHT"});
        player.pick("QUIT");
        QCOMPARE(QString::fromStdString(player.screen()).count("----"), 14);
    }
};

QTEST_GUILESS_MAIN(ReleaseTest)
#include "release_test.moc"
