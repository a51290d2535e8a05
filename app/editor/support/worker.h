#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>
#include <stop_token>

#include "app/editor/support/text.h"
#include "core/rules/interruption.h"
#include "core/text/diagnostic.h"
#include "solver/fault.h"

namespace tileproof::editor {

/// Makes an exception the work's failure. On another thread it would end the editor, and its unsaved work.
template <class Work>
std::invoke_result_t<Work> guarded(const Work& work) {
    try {
        return work();
    } catch (const std::exception& fault) {
        return failure(fault.what());
    }
}

/// Runs one job at a time in the background. Starting another cancels it, and nothing more is heard of it.
class Worker final : public QObject {
public:
    /// A job's link to the thread that started it.
    struct Line {
        Worker* worker;
        std::stop_token cancel;

        void post(std::function<void()> action) const {
            QMetaObject::invokeMethod(
                worker,
                [token = cancel, action = std::move(action)] {
                    if (!token.stop_requested()) action();
                },
                Qt::QueuedConnection);
        }
    };

    Worker() {
        pool_.setMaxThreadCount(1);
        pool_.setThreadPriority(QThread::LowPriority);
    }
    ~Worker() override {
        cancel();
        pool_.waitForDone();
    }

    /// If the job throws, `onFault` is given a sentence for the user, on this thread. The editor and its unsaved
    /// work carry on.
    void start(std::function<void(const Line&)> job, std::function<void(const QString&)> onFault = logFault) {
        cancel();
        std::stop_source fresh;
        stop_.swap(fresh);
        pool_.start([job = std::move(job), onFault = std::move(onFault), line = Line{this, stop_.get_token()}] {
            // A designer's own rules can make one move last for ever.
            const Interruption byCancel([&line] {
                if (line.cancel.stop_requested()) throw std::runtime_error("the job was cancelled");
            });
            if (const auto done = solver::catchFault([&] { job(line); }); !done)
                line.post([onFault, fault = sentence(done.error().message)] { onFault(fault); });
        });
    }

    void cancel() {
        stop_.request_stop();
        pool_.clear();
    }

private:
    static void logFault(const QString& fault) { qWarning("%s", qPrintable(fault)); }

    std::stop_source stop_;
    QThreadPool pool_;
};

}  // namespace tileproof::editor
