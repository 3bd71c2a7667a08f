#pragma once

#include <cstddef>
#include <functional>

namespace dd {

/// Calls `work(begin, end)` for slices of about `grain` items that cover 0 to `count`, on every core.
/// A single slice runs on the calling thread.
void inParallel(std::size_t count, std::size_t grain,
                const std::function<void(std::size_t begin, std::size_t end)> &work);

/// Runs two tasks that share nothing which either writes: side by side if that is worth starting a thread,
/// and otherwise one after the other.
void runBoth(const std::function<void()> &first, const std::function<void()> &second, bool isWorthAThread);

} // namespace dd
