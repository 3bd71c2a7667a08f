#pragma once

#include "base/job.h"

#include <QJsonObject>

namespace dd {

/// All reading of a linked repository runs in a child of the `deaddrop` program, which is given a memory cap
/// and is killed if it falls silent, because a sandbox chooses those objects and may swap the files under us.
inline constexpr std::string_view CodeHelperFlag = "--code-helper";

/// `task` is "heads", "copy", "walk" or "changes". Blocks.
Result<QJsonObject> askCodeHelper(const char *task, QJsonObject request, const Job &job);

/// The child's `main`.
int runCodeHelper();

} // namespace dd
