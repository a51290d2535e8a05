#include "app/editor/support/busy.h"

#include <QEventLoop>
#include <QTimer>
#include <atomic>
#include <future>

#include "core/rules/interruption.h"
#include "core/text/diagnostic.h"

namespace tileproof::editor {
namespace {

/// Files are read in many places, and a program has one editor.
Busy*& current() {
    static Busy* busy = nullptr;
    return busy;
}

}  // namespace

Busy::Busy() {
    current() = this;
}

Busy::~Busy() {
    if (current() == this) current() = nullptr;
}

bool Busy::isWaiting() {
    return current() != nullptr && !current()->label_.isEmpty();
}

bool Busy::run(const QString& label, const std::function<void()>& work) {
    if (current() != nullptr && !isWaiting()) return current()->wait(label, work);
    work();
    return true;
}

bool Busy::wait(const QString& label, const std::function<void()>& work) {
    constexpr std::chrono::milliseconds kUnnoticed(300);
    stop_ = {};
    std::atomic<qulonglong> levels = 0;
    std::future<void> done = std::async(std::launch::async, [&, stop = stop_.get_token()] {
        const Interruption atEachLevel([&] {
            ++levels;
            if (stop.stop_requested()) reject({}, "you stopped it");
        });
        work();
    });
    if (done.wait_for(kUnnoticed) != std::future_status::ready) {
        QEventLoop loop;
        QTimer poll;
        connect(&poll, &QTimer::timeout, this, [&] {
            progress_ = levels == 0 ? QString() : tr("%L1 levels gone through").arg(levels.load());
            emit changed();
            if (done.wait_for(std::chrono::seconds(0)) == std::future_status::ready) loop.quit();
        });
        label_ = label;
        progress_.clear();
        emit changed();
        poll.start(50);
        loop.exec();
        label_.clear();
        emit changed();
    }
    done.get();
    return !stop_.stop_requested();
}

}  // namespace tileproof::editor
