#pragma once

#include <map>
#include <string>
#include <string_view>

namespace dd::testing {

/// Each feeds bytes to one of our parsers, and aborts if that breaks a promise. By the name of its folder of
/// cases.
const std::map<std::string, void (*)(std::string_view)> &fuzzTargets();

} // namespace dd::testing
