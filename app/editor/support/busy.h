#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <functional>
#include <stop_token>

namespace tileproof::editor {

/// Keeps the window alive while a large file is read or written. The window then shows what is going on, and takes
/// no input but Stop.
class Busy : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its one wait.")
    /// Empty while nothing keeps the user waiting.
    Q_PROPERTY(QString label MEMBER label_ NOTIFY changed)
    Q_PROPERTY(QString progress MEMBER progress_ NOTIFY changed)

public:
    Busy();
    ~Busy() override;

    /// Does the work on another thread, and returns once it is done. After Stop, the next level that it reads is
    /// rejected, and the result is false. With no editor, the work is simply called.
    static bool run(const QString& label, const std::function<void()>& work);
    /// While it is true, timers must leave the tabs and the pack alone.
    static bool isWaiting();

    Q_INVOKABLE void stop() { stop_.request_stop(); }

signals:
    void changed();

private:
    bool wait(const QString& label, const std::function<void()>& work);

    QString label_;
    QString progress_;
    std::stop_source stop_;
};

}  // namespace tileproof::editor
