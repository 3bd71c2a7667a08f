#pragma once

#include <condition_variable>
#include <mutex>
#include <string_view>
#include <thread>
#include <vector>

namespace dd {

/// While it lives, keeps taking mapped files out of resident memory, so that a pass over a large one holds
/// only the part that it is at. What is read again comes back from the system's cache. Small files are left
/// be.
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
