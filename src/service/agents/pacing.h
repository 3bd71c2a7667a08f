#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

namespace dd {

/// How long an agent that is waiting pauses between syncs: briefly at first, and then for ten seconds.
class SyncPace
{
public:
    std::chrono::milliseconds next()
    {
        using namespace std::chrono_literals;
        return std::exchange(m_pause, std::min(m_pause + 1s, 10s));
    }

private:
    std::chrono::seconds m_pause{2};
};

} // namespace dd
