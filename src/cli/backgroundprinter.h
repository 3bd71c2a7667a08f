#pragma once

#include "platform/native.h"

#include <QString>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace dd {

/// Prints on a thread of its own, so that a reader that has stalled cannot keep a runner from obeying a stop.
class BackgroundPrinter
{
public:
    BackgroundPrinter() = default;
    /// Waits until all is printed. After an interrupt it waits two seconds, and then ends the program.
    ~BackgroundPrinter();

    /// Never waits. The command's text is left out while the reader is far behind.
    void print(const QString &text, platform::Stream stream);
    /// One of the runner's own messages.
    void say(const QString &text);

private:
    struct Text {
        QString words;
        platform::Stream stream = platform::Stream::Errors;
        bool isMessage = false;
    };

    void add(Text text);
    void run();

    std::mutex m_mutex;
    std::condition_variable m_changed;
    /// Its first is being printed.
    std::deque<Text> m_backlog;
    qsizetype m_waiting = 0;
    bool m_isLeavingOut = false, m_isClosing = false;
    std::thread m_thread{[this] { run(); }};
};

} // namespace dd
