#include "app/cli/arguments.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <QString>
#include <cmath>
#include <span>

#include <QRegularExpression>
#include "app/files/exports/c64_options.h"
#include "core/text/snippet.h"
#include "core/text/wording.h"

namespace tileproof::cli {
namespace {

constexpr const char* kOverview = R"(Examples:
  tileproof check levels                         the verdict of every level in a folder
  tileproof solve microban.sok --level 3         a shortest solution
  tileproof play gap.level --moves "E E N"       the position after some moves
  tileproof suggest gap.level                    edits that would make it unique
  tileproof export gap.level -o gap.prg          a game for the Commodore 64

A FILE is a level (.level, .json), a Tiled map (.tmx, .tmj), a pack (.json),
a Sokoban collection (.xsb, .sok, .txt, .slc, gzipped or not),
a PuzzleScript game (.txt, .ps) or a folder.
Run 'tileproof COMMAND --help' for a command's options.

Exit status: 0 done; 1 a level misses --require or got worse; 2 bad input or usage;
3 a budget ended before --require was settled.)";

constexpr const char* kCheckNotes = R"(Verdicts:
  unsolvable  no moves win
  unique      every win needs the same deeds (pushes and uses of tools)
  multiple    there are several ways, and two are shown
  solvable    it can be won, but the budget ended before more was settled
  unknown     the budget ended first

Examples:
  tileproof check gap.level --idle --explain
  tileproof check pack.json --require tight --max-seconds 5
  tileproof check levels --watch
  tileproof check game.txt --against released.txt --rules
  tileproof check microban.sok --json > verdicts.jsonl
  tileproof check huge.sok --shard 2/8 --json > part2.jsonl)";

constexpr const char* kSolveNotes = R"(Examples:
  tileproof solve gap.level
  tileproof solve microban.sok --level 12 --algorithm astar --max-seconds 10)";

constexpr const char* kPlayNotes = R"(Examples:
  tileproof play gap.level --moves "E E match@5,0 E"
  tileproof play twins.level --moves "1E 2N" > later.level
  tileproof play battle.level --moves "move@0,3:2,3 wait attack@2,3:3,3"
  tileproof play microban.sok --level 1 --moves dlUrrr --json)";

constexpr const char* kExportNotes = R"(Formats, by OUT's extension:
  .level          one level, as text
  .json           levels as JSON
  .xsb .sok .txt  a Sokoban collection
  .ps .txt        a PuzzleScript game
  .tmx .tmj       one level as a Tiled map, with its tileset's picture
  .png            a picture of a level, or a contact sheet of several
  .html           a report with pictures and verdicts
  .prg .d64       a playable C64 game, alone or on a disk image
  .bin .inc       C64 map data, as raw bytes or as assembler source
  / or --project  a folder with the C64 game's sources and a Makefile

Examples:
  tileproof export microban.sok --level 3 -o three.level
  tileproof export gap.level -o gap.tmx
  tileproof export pack.json -o pack.html --max-seconds 2
  tileproof export pack.json -o pack.d64
  tileproof export pack.json -o my-game/
  tileproof export pack.json -o maps.inc --syntax acme
  tileproof export gap.level -o gap.bin --load-address 0xC000
  tileproof export pack.json -o game.prg --require unique --tune theme.sid
  tileproof export pack.json -o tiles.png --template

A pack can store the options for the C64 under "c64", by the same names.)";

constexpr const char* kSuggestNotes = R"(An unsolvable level is made solvable, and any other unique. A level's
`solution` must still win, and the cells under its key `locked` stay.

Examples:
  tileproof suggest gap.level
  tileproof suggest gap.level --max-edits 8 --count 1 --json)";

constexpr const char* kGenerateNotes =
    R"(Each level is tight. Without --size or a most in --deeds, it is also longer
than FILE's. The cells under FILE's key `locked` stay. The seed fixes the
sequence of levels; if time cuts it short, the exit status is 3.

Examples:
  tileproof generate start.level --count 5 --seed 1 --max-seconds 15 -o made
  tileproof generate start.level --use block,slippery --size 7x5 --deeds 4-8 -o made)";

// CLI11 gives some words a meaning of its own: it splits "[a,b]" into a list, ends a command at "++", and takes
// "--title=" to have no value. A NUL, which no argument can hold, hides that meaning until the word is stored.

std::string unguarded(std::string word) {
    std::erase(word, '\0');
    return word;
}

/// The words after the program's name, last first, as CLI11 takes them.
std::vector<std::string> guardedWords(const CLI::App& app, std::span<const char* const> words) {
    const auto takesValue = [&](const std::string& word) {
        return word.starts_with('-') && !app.get_subcommands([&](const CLI::App* command) {
                                                const CLI::Option* const option =
                                                    command->get_option_no_throw(word);
                                                return option != nullptr && option->get_expected_min() > 0;
                                            })
                                             .empty();
    };
    std::vector<std::string> guarded;
    bool optionsEnded = false;
    for (const std::string word : words) {
        const bool isValue = !guarded.empty() && takesValue(guarded.back());
        if (word == "--" && !isValue && !std::exchange(optionsEnded, true)) continue;
        if (guarded.empty()) {
            guarded.push_back(word);
        } else if (isValue || optionsEnded || word.starts_with('[') || word == "++" || word == "%%" ||
                   word == "{}") {
            guarded.push_back('\0' + word);
        } else {
            guarded.push_back(word.starts_with("--") && word.ends_with('=') ? word + '\0' : word);
        }
    }
    std::ranges::reverse(guarded);
    return guarded;
}

/// An option whose text `read` turns into a value, or into nothing if it is not `expected`.
template <class Target, class Reader>
CLI::Option* addValue(CLI::App& command, const std::string& name, Target& target, const Reader& read,
                      const std::string& expected, const std::string& help) {
    const auto store = [&target, read, name, expected](const std::string& word) {
        const std::string text = unguarded(word);
        const auto value = read(QString::fromStdString(text));
        if (!value) throw CLI::ValidationError(name, fmt::format("expected {}, not {}", expected, quote(text)));
        target = *value;
    };
    return command.add_option_function<std::string>(name, store, help);
}

template <class Whole>
void addCount(CLI::App& command, const std::string& name, std::optional<Whole>& target, const std::string& help) {
    const auto read = [](const QString& text) {
        const qlonglong value = text.toLongLong();
        return value > 0 && std::in_range<Whole>(value) ? std::optional(static_cast<Whole>(value)) : std::nullopt;
    };
    addValue(command, name, target, read, "a whole number from 1", help)->type_name("N");
}

void addAmount(CLI::App& command, const std::string& name, const std::string& unit, std::optional<double>& target,
               const std::string& help) {
    const auto read = [](const QString& text) {
        const double value = text.toDouble();
        return value > 0 && std::isfinite(value) ? std::optional(value) : std::nullopt;
    };
    addValue(command, name, target, read, "a number above 0, such as 2.5", help)->type_name(unit);
}

/// `names` are those of the enum's first values.
template <class Enum, class Target>
void addChoice(CLI::App& command, const std::string& name, Target& target, const std::vector<std::string>& names,
               const std::string& help) {
    const auto read = [names](const QString& text) {
        const auto found = std::ranges::find(names, lowered(text.toStdString()), lowered);
        return found != names.end() ? std::optional(static_cast<Enum>(found - names.begin())) : std::nullopt;
    };
    addValue(command, name, target, read, alternatives(names), help + ": " + alternatives(names))
        ->type_name("WORD");
}

std::optional<Shard> readShard(const QString& text) {
    const Shard shard{text.section('/', 0, 0).toUInt(), text.section('/', 1).toUInt()};
    return shard.number >= 1 && shard.number <= shard.count ? std::optional(shard) : std::nullopt;
}

std::optional<Size> readSize(const QString& text) {
    const Size size{text.toLower().section('x', 0, 0).toInt(), text.toLower().section('x', 1).toInt()};
    return size.width > 0 && size.height > 0 ? std::optional(size) : std::nullopt;
}

/// "4-8", "4-" or "4".
std::optional<DeedRange> readDeeds(const QString& text) {
    const int fewest = text.section('-', 0, 0).toInt();
    const int most = text.contains('-') ? text.section('-', 1).toInt() : fewest;
    if (fewest > 0 && text.section('-', 0, 0) + '-' == text) return DeedRange{fewest};
    return fewest > 0 && most >= fewest ? std::optional(DeedRange{fewest, most}) : std::nullopt;
}

std::optional<std::vector<std::string>> readNames(const QString& text) {
    std::vector<std::string> names;
    for (const QString& name : text.toLower().split(QRegularExpression(R"([,\s]+)"), Qt::SkipEmptyParts))
        names.push_back(name.toStdString());
    return names;
}

CLI::App& addCommand(CLI::App& app, Arguments& arguments, Command which, const std::string& name,
                     const std::string& summary, const char* notes) {
    CLI::App& command = *app.add_subcommand(name, summary);
    command.footer(notes);
    command.callback([&arguments, which] { arguments.command = which; });
    command.add_option("FILE", arguments.files, "A level, Tiled map, pack, collection, game or folder")
        ->required()
        ->type_name("");
    addCount(command, "--level", arguments.level, "Only the Nth level of each FILE, from 1");
    command.add_flag("--json", arguments.json, "Print one JSON object a level");
    return command;
}

void addSearchOptions(CLI::App& command, Arguments& arguments, const std::vector<std::string>& requirements) {
    addChoice<solver::Requirement>(command, "--require", arguments.requirement, requirements,
                                   "Fail unless each level is");
    addChoice<solver::Algorithm>(command, "--algorithm", arguments.algorithm, {"bfs", "astar"},
                                 "How to search (default: by game)");
    addAmount(command, "--max-seconds", "S", arguments.maxSeconds, "Time for each level");
    addCount(command, "--max-states", arguments.maxStates, "States for each level, over all its searches");
    addAmount(command, "--max-memory", "MB", arguments.maxMegabytes,
              "Memory for each level (default: half of what the process may use)");
    addCount(command, "--threads", arguments.threads, "Threads to search with (default: one a core)");
}

void addShardOption(CLI::App& command, Arguments& arguments) {
    addValue(command, "--shard", arguments.shard, readShard, "I/N with I from 1 to N, such as 2/8",
             "Only the Ith of N equal shares of the levels")
        ->type_name("I/N");
}

void addC64Option(CLI::App& command, files::C64Keys& keys, const files::C64Key& key) {
    const std::string name = fmt::format("--{}", key.name);
    const char* const group = key.isForGame ? "A C64 game" : "C64 map data";
    if (key.kind == files::C64Key::Kind::Switch) {
        const auto store = [&keys, &key](std::int64_t count) { keys[key.name] = count > 0 ? "true" : "false"; };
        command.add_flag_function(fmt::format("{},!--no-{}", name, key.name), store, key.help)->group(group);
        return;
    }
    const auto store = [&keys, &key, name](const std::string& word) {
        keys[key.name] = QString::fromStdString(unguarded(word));
        if (const Objection objection = files::objectToC64Value(key, keys[key.name]))
            throw CLI::ValidationError(name, *objection);
    };
    command.add_option_function<std::string>(name, store, key.help)->type_name(key.value)->group(group);
}

void addExportCommand(CLI::App& app, Arguments& arguments) {
    CLI::App& write =
        addCommand(app, arguments, Command::Export, "export", "Write levels in another format", kExportNotes);
    write.add_option("-o,--output", arguments.output, "The file to write")->required()->type_name("OUT");
    write.add_option("--title", arguments.title, "The name of a report or a C64 game (default: the pack's)");
    write.add_flag("--force", arguments.force,
                   "Allow OUT to be one of the files read, or a folder that is not empty");
    addSearchOptions(write, arguments, {"solvable", "unique", "tight"});
    write.get_option("--require")->description("Write nothing unless each level is: solvable, unique or tight");
    write.get_option("--max-seconds")
        ->description("Time for each level (default: 5 in a report, 1 for a C64 demo)");

    const std::vector products{
        write.add_flag("--project", arguments.project, "Make OUT a folder that builds the C64 game"),
        write.add_flag("--template", arguments.tileTemplate,
                       "Make OUT a PNG of the C64 game's tiles, to paint over"),
        write.add_flag("--unpacker", arguments.unpacker, "Make OUT the 6502 source that unpacks --rle"),
        write.add_flag("--charpad", arguments.charPad,
                       "Make OUT a folder of characters, tiles and maps for CharPad")};
    for (std::size_t index = 0; index < products.size(); ++index) {
        for (CLI::Option* const other : std::span(products).first(index)) products[index]->excludes(other);
    }
    write.add_option("--author", arguments.author, "Who made it (default: the pack's author)")->group("A C64 game");
    for (const files::C64Key& key : files::kC64Keys) addC64Option(write, arguments.c64, key);
}

void addDesignCommands(CLI::App& app, Arguments& arguments) {
    CLI::App& suggest = addCommand(app, arguments, Command::Suggest, "suggest",
                                   "List edits that make a level unique, or solvable", kSuggestNotes);
    addCount(suggest, "--count", arguments.count, "The most suggestions to list for a level (default: 20)");
    addCount(suggest, "--max-edits", arguments.maxEdits, "The most edits in a suggestion (default: 1)");
    addAmount(suggest, "--max-seconds", "S", arguments.maxSeconds, "Time for each level (default: 30)");

    CLI::App& generate =
        addCommand(app, arguments, Command::Generate, "generate", "Mutate a level into tight ones", kGenerateNotes);
    const auto readSeed = [](const QString& text) {
        bool isNumber = false;
        const std::uint32_t seed = text.toUInt(&isNumber);
        return isNumber ? std::optional(seed) : std::nullopt;
    };
    generate.add_option("-o,--output", arguments.output, "The folder to write them in")
        ->required()
        ->type_name("FOLDER");
    addCount(generate, "--count", arguments.count, "How many levels (default: 5)");
    addValue(generate, "--seed", arguments.seed, readSeed, "a whole number from 0 to 4294967295",
             "Which sequence (default: 1)")
        ->type_name("S");
    addValue(generate, "--use", arguments.brushes, readNames, "names with commas between them",
             "The pieces and surfaces that it may add (default: those in the level)")
        ->type_name("NAMES");
    addValue(generate, "--size", arguments.size, readSize, "a size such as 7x5", "The size of the new levels")
        ->type_name("WxH");
    addValue(generate, "--deeds", arguments.deeds, readDeeds, "a range such as 4-8, 4- or 4",
             "How many deeds their plans have (default: 2-)")
        ->type_name("RANGE");
    addAmount(generate, "--max-seconds", "T", arguments.maxSeconds, "Time in all (default: 60)");
    addCount(generate, "--threads", arguments.threads, "Attempts to make at once (default: one a core)");
    generate.add_flag("--force", arguments.force, "Replace files of the same names");
}

void declare(CLI::App& app, Arguments& arguments) {
    app.footer(kOverview);
    app.set_version_flag("--version", "tileproof " TILEPROOF_VERSION);
    app.require_subcommand(0, 1);

    CLI::App& check = addCommand(app, arguments, Command::Check, "check",
                                 "Prove whether each level can be won, and in one way only", kCheckNotes);
    check.add_flag("--idle", arguments.idle, "List the pieces and tools that a unique level does not need");
    check.add_flag("--explain", arguments.explain,
                   "Say why: what is at fault, the ways to win, and the order of the deeds");
    check.add_flag("--watch", arguments.watch, "Check again whenever a file changes, until interrupted");
    check.add_flag("--rules", arguments.rules,
                   "List the lines of a PuzzleScript game that each level needs, and never uses");
    check
        .add_option("--against", arguments.against,
                    "Say what has changed since this older FILE; fail if a level got worse")
        ->type_name("OLD");
    addSearchOptions(check, arguments, {"solvable", "unique", "tight"});
    addShardOption(check, arguments);

    CLI::App& solve = addCommand(app, arguments, Command::Solve, "solve", "Find a shortest solution", kSolveNotes);
    addSearchOptions(solve, arguments, {"solvable"});
    addShardOption(solve, arguments);

    CLI::App& play = addCommand(app, arguments, Command::Play, "play",
                                "Replay moves and print the position as a level file", kPlayNotes);
    play.add_option("--moves", arguments.moves, "The moves; there may be none");
    addAmount(play, "--max-seconds", "S", arguments.maxSeconds,
              "Time for each level, as a PuzzleScript turn may not end");

    addExportCommand(app, arguments);
    addDesignCommands(app, arguments);
}

}  // namespace

std::expected<Arguments, ExitStatus> parseArguments(int count, const char* const* words) {
    Arguments arguments;
    CLI::App app("Tileproof proves, plays and exports tile puzzles.", "tileproof");
    declare(app, arguments);
    try {
        app.parse(guardedWords(app, std::span(words, count).subspan(1)));
        for (std::string& file : arguments.files) file = unguarded(file);
        arguments.moves = unguarded(arguments.moves);
        arguments.output = unguarded(arguments.output);
        arguments.against = arguments.against.transform(unguarded);
        arguments.title = arguments.title.transform(unguarded);
        arguments.author = arguments.author.transform(unguarded);
        // Qt would write to a name with U+FFFD in it.
        if (!QByteArrayView(arguments.output).isValidUtf8())
            throw CLI::ValidationError("--output", "expected a name in UTF-8, not " + quote(arguments.output));
    } catch (const CLI::ParseError& error) {
        return std::unexpected(app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::BadInput);
    }
    if (!app.get_subcommands().empty()) return arguments;
    fmt::print(stderr, "{}", app.help());
    return std::unexpected(ExitStatus::BadInput);
}

}  // namespace tileproof::cli
