// A library to preload into the real program, so that its clock and its random bytes are the test's choice.
// PINNED_TIME is the time in milliseconds, and PINNED_SEED is any text.
#include <cstdlib>
#include <map>
#include <mutex>
#include <random>
#include <string>

namespace {

std::string variable(const char *name)
{
    const char *value = std::getenv(name);
    return value ? value : "0";
}

} // namespace

/// Only the name of Qt's function matters, so its header is not needed.
class QDateTime
{
public:
    static long long currentMSecsSinceEpoch() noexcept;
};

long long QDateTime::currentMSecsSinceEpoch() noexcept
{
    return std::stoll(variable("PINNED_TIME"));
}

/// Each length has a stream of its own, so that ids stay the same whenever keys and hash seeds are drawn.
extern "C" void randombytes_buf(void *buffer, std::size_t size) // NOLINT(readability-identifier-naming)
{
    static std::mutex mutex;
    static std::map<std::size_t, std::mt19937> streams;
    const std::scoped_lock lock(mutex);
    const std::string name = variable("PINNED_SEED") + std::to_string(size);
    std::seed_seq seed(name.begin(), name.end());
    std::mt19937 &stream = streams.try_emplace(size, seed).first->second;
    for (std::size_t i = 0; i < size; ++i)
        static_cast<unsigned char *>(buffer)[i] = static_cast<unsigned char>(stream());
}
