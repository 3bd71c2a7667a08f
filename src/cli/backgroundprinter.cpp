#include "cli/backgroundprinter.h"

#include "base/result.h"
#include "cli/terminal.h"

#include <cstdlib>

namespace dd {

BackgroundPrinter::~BackgroundPrinter()
{
    using namespace std::chrono_literals;
    std::unique_lock lock(m_mutex);
    m_isClosing = true;
    m_changed.notify_all();
    while (!m_changed.wait_for(lock, 2s, [this] { return m_backlog.empty(); })) {
        // The thread holds the stream's lock, for which an ordinary exit would wait.
        if (platform::isInterrupted())
            std::_Exit(1);
    }
    lock.unlock();
    m_thread.join();
}

void BackgroundPrinter::print(const QString &text, platform::Stream stream)
{
    constexpr qsizetype MostWaiting = 32 << 20;
    const std::scoped_lock lock(m_mutex);
    const bool wasLeavingOut = std::exchange(m_isLeavingOut, m_waiting > MostWaiting);
    if (!m_isLeavingOut)
        add({text, stream});
    else if (!wasLeavingOut)
        add({.words = Msg::tr("The command prints faster than this is read, so some of it is left out."),
             .isMessage = true});
}

void BackgroundPrinter::say(const QString &text)
{
    const std::scoped_lock lock(m_mutex);
    add({.words = text, .isMessage = true});
}

void BackgroundPrinter::add(Text text)
{
    m_waiting += text.words.size();
    m_backlog.push_back(std::move(text));
    m_changed.notify_all();
}

void BackgroundPrinter::run()
{
    for (std::unique_lock lock(m_mutex);;) {
        m_changed.wait(lock, [this] { return m_isClosing || !m_backlog.empty(); });
        if (m_backlog.empty())
            return;
        const Text text = m_backlog.front();
        lock.unlock();
        if (text.isMessage)
            terminal::notice({"deaddrop:", Ink::Dim}, text.words);
        else
            terminal::document(text.words, text.stream);
        (void)terminal::hasWrittenAll();
        lock.lock();
        m_waiting -= text.words.size();
        m_backlog.pop_front();
        m_changed.notify_all();
    }
}

} // namespace dd
