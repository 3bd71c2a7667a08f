#pragma once

#include "operations/operation.h"

namespace dd {

/// The table of operations, in the groups that the reference lists in turn.
Operations foundingOperations();
Operations syncOperations();
Operations issueReadOperations();
Operations issueWriteOperations();
Operations boardOperations();
Operations repoOperations();
Operations codeOperations();
Operations graphOperations();
Operations goalOperations();
Operations structureOperations();
Operations attachmentOperations();
Operations timelineOperations();
Operations momentOperations();
Operations reportingOperations();
Operations exportOperations();
Operations importOperations();
Operations doctorOperations();
Operations workOperations();
Operations orderOperations();
Operations planOperations();
Operations memoryOperations();
Operations sandboxOperations();
Operations memberOperations();
Operations relayOperations();
Operations responseOperations();
Operations approvalsOperations();
Operations historyOperations();
Operations auditOperations();
Operations ticketOperations();
Operations keyOperations();
Operations exposureOperations();
Operations traceOperations();
Operations verifyOperations();
Operations quarantineOperations();
Operations secretOperations();
Operations unpublishedOperations();

} // namespace dd
