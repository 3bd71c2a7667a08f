#pragma once

#include <condition_variable>
#include <mutex>
#include <string_view>
#include <thread>
#include <vector>

namespace dd {

/// Drops their pages from resident memory once.
void releasePages(const std::vector<std::string_view> &mappings);

/// Keeps memory use low during a pass over large mapped files. For as long as it lives, a background thread
/// repeatedly drops their pages from resident memory. A page that is read again comes back from the system's
/// cache. It does nothing if the files are small.
class PageTrimmer
{
public:
    /// The mappings must outlive it.
    explicit PageTrimmer(std::vector<std::string_view> mappings);
    PageTrimmer(const PageTrimmer &) = delete;
    PageTrimmer &operator=(const PageTrimmer &) = delete;
    ~PageTrimmer();

private:
    void run(const std::vector<std::string_view> &mappings, std::chrono::milliseconds period);

    std::mutex m_mutex;
    std::condition_variable m_ended;
    bool m_isOver = false;
    std::thread m_thread;
};

} // namespace dd
