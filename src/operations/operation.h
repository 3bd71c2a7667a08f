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
    /// Adds to the session's excerpt of the log what the reply depends on. False or null if that is the
    /// whole.
    bool (*fitsExcerpt)(Session &, const Args &) = nullptr;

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
