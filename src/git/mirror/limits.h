#pragma once

#include "base/result.h"

#include <cstdint>

/// Limits on what a linked repository may cost this machine, and the errors for exceeding them.
/// docs/limits.md lists them.
namespace dd {

inline constexpr std::uint64_t LargestObject = std::uint64_t(128) << 20;
inline constexpr std::uint64_t LargestMirror = std::uint64_t(2) << 30;
inline constexpr std::size_t MostObjectsInACopy = 4'000'000;
inline constexpr std::size_t MostIndexedCommits = 300'000;
inline constexpr std::size_t MostBranches = 500;
/// The depth that Git takes to mean all of the history.
inline constexpr int WholeHistory = 0x7fffffff;

inline tl::unexpected<Error> objectTooLarge()
{
    return fail(
        ErrorCode::TooLarge,
        Msg::tr("The repository holds a file of over %1 MiB, which is more than Deaddrop will unpack.")
            .arg(LargestObject >> 20),
        Msg::tr("Remove it from the branch, or link only the default branch."));
}

inline tl::unexpected<Error> mirrorTooLarge()
{
    return fail(ErrorCode::TooLarge,
                Msg::tr("The copy grew past its limit of %1 GiB or %2 million objects, so it was stopped.")
                    .arg(LargestMirror >> 30)
                    .arg(MostObjectsInACopy / 1'000'000),
                Msg::tr("Link it with less history, or with only the default branch."));
}

} // namespace dd
