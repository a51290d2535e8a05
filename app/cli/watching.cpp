#include "app/cli/watching.h"

#include <fmt/format.h>

#include <QFileInfo>
#include <QTime>
#include <future>
#include <map>
#include <thread>

#include "app/files/disk/file_stamp.h"
#include "app/files/disk/folder.h"

namespace tileproof::cli {
namespace {

constexpr std::chrono::milliseconds kPause(200);

using Stamps = std::map<QString, files::FileStamp>;

Stamps stampsOf(const Arguments& arguments, const std::set<QString>& sources) {
    Stamps stamps;
    for (const QString& source : sources) stamps.emplace(source, source);
    for (const std::string& name : arguments.files) {
        const QString path = QString::fromStdString(name);
        if (!QFileInfo(path).isDir()) continue;
        for (const auto& item : files::listFolder(path).items) stamps.emplace(item.path, item.path);
    }
    return stamps;
}

}  // namespace

void watch(const Arguments& arguments, Console& console,
           const std::function<void(std::vector<files::Entry>, const std::stop_token&)>& run) {
    std::set<QString> sources;
    while (true) {
        // The stamps must be older than the reading, or a change between the two would be missed.
        Stamps stamps = stampsOf(arguments, sources);
        Inputs inputs = readInputs(arguments);
        if (std::exchange(sources, inputs.sources) != inputs.sources) continue;
        printWarnings(inputs, console);

        // NOLINTNEXTLINE(misc-const-correctness): request_stop is const in libstdc++ alone
        std::stop_source stop;
        auto running = std::async(std::launch::async, run, std::move(inputs.entries), stop.get_token());
        const auto hasChanged = [&] {
            std::this_thread::sleep_for(kPause);
            const Stamps before = std::exchange(stamps, stampsOf(arguments, sources));
            return before != stamps;
        };
        while (!hasChanged()) {
            if (!running.valid() || running.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
                continue;
            running.get();
            console.printError("Watching for changes; Ctrl+C stops.");
        }
        stop.request_stop();
        if (running.valid()) running.get();
        // A save may take several writes.
        for (int wait = 0; wait < 5 && hasChanged();) ++wait;
        console.printError(fmt::format("\nChanged at {}", QTime::currentTime().toString().toStdString()));
    }
}

}  // namespace tileproof::cli
