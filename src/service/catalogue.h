#pragma once

#include "service/operation.h"

/// The groups of use cases. Each is defined in the file of its name under `usecases`.
namespace dd {

inline constexpr Param IssueParam{"ref", Param::Issue, Param::Required, "The issue's ref or id"};

Operations foundingOperations();
Operations syncOperations();
Operations issueReadOperations();
Operations issueWriteOperations();
Operations boardOperations();
Operations memberOperations();
Operations relayOperations();

} // namespace dd
