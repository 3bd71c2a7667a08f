#include "base/pagetrimmer.h"

#include "platform/native.h"

#include <numeric>

namespace dd {

void releasePages(const std::vector<std::string_view> &mappings)
{
    for (const std::string_view mapping : mappings)
        platform::releasePages(mapping.data(), mapping.size());
}

PageTrimmer::PageTrimmer(std::vector<std::string_view> mappings)
{
    constexpr std::size_t WorthTrimming = std::size_t(16) << 20;
    const auto addSize = [](std::size_t sum, std::string_view mapping) { return sum + mapping.size(); };
    // Each round makes the reader fault on all that it is using, so a pass gets about as many at any size.
    const std::size_t size = std::accumulate(mappings.begin(), mappings.end(), std::size_t(0), addSize);
    const std::chrono::milliseconds period(size / (std::size_t(32) << 20) + 2);
    if (size >= WorthTrimming)
        m_thread = std::thread([this, period, mappings = std::move(mappings)] { run(mappings, period); });
}

PageTrimmer::~PageTrimmer()
{
    if (!m_thread.joinable())
        return;
    {
        const std::scoped_lock lock(m_mutex);
        m_isOver = true;
    }
    m_ended.notify_one();
    m_thread.join();
}

void PageTrimmer::run(const std::vector<std::string_view> &mappings, std::chrono::milliseconds period)
{
    for (bool isOver = false; !isOver;) {
        std::unique_lock lock(m_mutex);
        isOver = m_ended.wait_for(lock, period, [this] { return m_isOver; });
        releasePages(mappings);
    }
}

} // namespace dd
