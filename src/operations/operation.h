#pragma once

#include "operations/handler.h"

namespace dd {

/// A use case as the command line and the MCP server offer it: it takes JSON and replies with JSON. The test
/// of the gate and the snapshots walk the table of these, so a new operation is covered by being declared.
struct Operation {
    /// As on the command line, such as "issue new".
    const char *name;
    const char *summary;
    std::vector<Param> params;
    Handler run;
    /// Whether it can run on an excerpt of the log, under Session::withEnough. For that it must look issues
    /// up, or say which group it goes through, and must change nothing but by a transaction or a sync.
    bool fitsExcerpt = false;

    bool admitsGatekeeper() const { return run.access() <= Access::Gatekeeper; }
};

using Operations = std::vector<Operation>;

const Operations &allOperations();
const Operation *findOperation(std::string_view name);

/// Refreshes the session, checks access and arguments, and runs the operation.
Reply invoke(Session &session, const Operation &operation, const QJsonObject &arguments);
Reply invoke(Session &session, std::string_view name, const QJsonObject &arguments = {});

QJsonObject errorJson(const Error &error);

} // namespace dd
