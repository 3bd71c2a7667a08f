#pragma once

#include "service/operation.h"

/// The groups of use cases. Each is defined in a file of its own under `usecases`.
namespace dd {

inline constexpr Param IssueParam{"ref", Param::Issue, Param::Required, "The issue's ref or id"};

Operations foundingOperations();
Operations syncOperations();
Operations issueReadOperations();
Operations issueWriteOperations();
Operations boardOperations();
Operations memberOperations();
Operations relayOperations();
Operations historyOperations();
Operations auditOperations();
Operations keyOperations();
Operations exposureOperations();
Operations traceOperations();
Operations verifyOperations();
Operations quarantineOperations();

} // namespace dd
