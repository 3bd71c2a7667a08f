#include "fuzz/targets.h"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    static const auto target = dd::testing::fuzzTargets().at(std::getenv("FUZZ_TARGET"));
    target({reinterpret_cast<const char *>(data), size});
    return 0;
}
