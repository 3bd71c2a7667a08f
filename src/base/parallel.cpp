#include "base/parallel.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace dd {

void inParallel(std::size_t count, std::size_t grain,
                const std::function<void(std::size_t, std::size_t)> &work)
{
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (auto begin = next.fetch_add(grain); begin < count; begin = next.fetch_add(grain))
            work(begin, std::min(count, begin + grain));
    };
    const std::size_t slices = (count + grain - 1) / grain;
    std::vector<std::thread> helpers;
    if (slices > 1) {
        const auto threads = std::min<std::size_t>({slices, std::thread::hardware_concurrency(), 8});
        for (std::size_t i = 1; i < threads; ++i)
            helpers.emplace_back(drain);
    }
    drain();
    for (auto &helper : helpers)
        helper.join();
}

void runBoth(const std::function<void()> &first, const std::function<void()> &second, bool isWorthAThread)
{
    if (isWorthAThread)
        return inParallel(2, 1, [&](std::size_t task, std::size_t) { task == 0 ? first() : second(); });
    first();
    second();
}

} // namespace dd
