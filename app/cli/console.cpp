#include "app/cli/console.h"

#include <fmt/format.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <nlohmann/json.hpp>
#include <system_error>

#include "core/game/game.h"
#include "core/game/properties.h"

namespace tileproof::cli {
namespace {

constexpr std::string_view kClearLine = "\r\x1b[K";

}  // namespace

Json identify(const files::Entry& entry) {
    Json line{{"file", entry.file.toStdString()}, {"level", entry.number}};
    if (entry.level) {
        line["title"] = entry.level->property(key::kTitle);
        line["game"] = entry.level->game().spec().id;
    }
    if (!entry.pack.isEmpty()) {
        line["pack"] = entry.pack.toStdString();
        line["section"] = entry.section.toStdString();
    }
    return line;
}

std::string headingOf(const files::Entry& entry) {
    std::string heading = entry.file.toStdString();
    if (entry.nativeBytes.isEmpty()) heading += fmt::format(", level {}", entry.number);
    if (entry.level && !entry.level->property(key::kTitle).empty()) {
        heading += fmt::format(": {}", entry.level->property(key::kTitle));
    }
    // A title must not be able to send commands to the terminal.
    std::ranges::replace_if(heading, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
    return heading;
}

Console::Console(bool json) : json_(json), isTerminal_(isatty(fileno(stderr)) != 0) {}

void Console::print(std::string_view text) {
    write(stdout, QString::fromUtf8(text).toStdString());
}

void Console::printBytes(std::string_view bytes) {
    write(stdout, bytes);
}

void Console::printJson(const Json& line) {
    print(line.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

void Console::printError(std::string_view message) {
    write(stderr, QString::fromUtf8(message).toStdString() + '\n');
}

void Console::printFault(const files::Entry& entry, const Diagnostic& fault) {
    const std::string message = files::describe(entry.file, fault);
    printError(message);
    if (!json_) return;
    Json line = identify(entry);
    line["error"] = message;
    if (fault.where.line > 0) {
        line["line"] = fault.where.line;
        line["column"] = fault.where.column;
    }
    printJson(line);
}

void Console::showProgress(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    if (!isTerminal_ || (text.empty() && !showsProgress_)) return;
    const std::string line = fmt::format("{}{}", kClearLine, text);
    std::ignore = std::fputs(line.c_str(), stderr);
    showsProgress_ = !text.empty();
}

void Console::write(std::FILE* stream, std::string_view text) {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(showsProgress_, false)) fmt::print(stderr, "{}", kClearLine);
    fmt::print(stream, "{}", text);
    if (std::fflush(stream) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

}  // namespace tileproof::cli
