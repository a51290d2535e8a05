#include <iostream>

#include "app/cli/commands.h"
#include "solver/budget.h"

namespace {

tileproof::cli::ExitStatus run(int count, const char* const* words) {
    using namespace tileproof::cli;
    const auto arguments = parseArguments(count, words);
    if (!arguments) return arguments.error();
    if (arguments->maxMegabytes) tileproof::solver::releaseFreedMemoryPromptly();
    Console console(arguments->json);
    switch (arguments->command) {
    case Command::Play: return runPlay(*arguments, console);
    case Command::Export: return runExport(*arguments, console);
    case Command::Suggest: return runSuggest(*arguments, console);
    case Command::Generate: return runGenerate(*arguments, console);
    case Command::Check:
    case Command::Solve: break;
    }
    return runVerdicts(*arguments, console);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return static_cast<int>(run(argc, argv));
    } catch (const std::exception& error) {
        std::cerr << "tileproof: " << error.what() << '\n';
        return static_cast<int>(tileproof::cli::ExitStatus::BadInput);
    }
}
