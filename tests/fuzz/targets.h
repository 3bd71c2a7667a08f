#pragma once

#include <cstdlib>
#include <map>
#include <string>
#include <string_view>

namespace dd::testing {

/// Each feeds bytes to one of our parsers, and aborts if that breaks a promise. By the name of its folder of
/// cases.
const std::map<std::string, void (*)(std::string_view)> &fuzzTargets();

inline void insist(bool holds)
{
    if (!holds)
        std::abort();
}

/// The targets that have files of their own.
void fuzzSignedLog(std::string_view bytes);
void fuzzPack(std::string_view bytes);

} // namespace dd::testing
