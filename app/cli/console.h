#pragma once

#include <mutex>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "app/files/loading.h"

namespace tileproof::cli {

using Json = nlohmann::ordered_json;

/// The fields that say which level a line of JSON is about.
Json identify(const files::Entry& entry);
/// The same for a person: "file, level 3: title".
std::string headingOf(const files::Entry& entry);

/// Standard output and error, for any thread. A progress line on a terminal makes way for all else.
class Console {
public:
    explicit Console(bool json);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console() { showProgress({}); }

    [[nodiscard]] bool wantsJson() const { return json_; }
    /// With U+FFFD for bytes that are not UTF-8.
    void print(std::string_view text);
    /// For the text of a file.
    void printBytes(std::string_view bytes);
    void printJson(const Json& line);
    void printError(std::string_view message);
    /// On standard error, and as the level's line of JSON.
    void printFault(const files::Entry& entry, const Diagnostic& fault);
    void showProgress(std::string_view text);

private:
    void write(std::FILE* stream, std::string_view text);

    bool json_;
    bool isTerminal_;
    bool showsProgress_ = false;
    std::mutex mutex_;
};

}  // namespace tileproof::cli
