#pragma once

#include "base/job.h"

#include <QJsonObject>

/// The helper process that reads linked repositories. A sandbox chooses their objects and may swap their
/// files while we read, so this work runs in a child `deaddrop` process that has a memory cap and is killed
/// if it falls silent.
namespace dd {

/// The argument that makes `deaddrop` run as this helper.
inline constexpr std::string_view CodeHelperFlag = "--code-helper";

/// Runs the helper on one task and blocks. `task` is "heads" (readHeads), "copy" (copyShallowly), "walk"
/// (walkHistory) or "changes" (compareCommits).
Result<QJsonObject> askCodeHelper(const char *task, QJsonObject request, const Job &job);

/// The helper process's `main`.
int runCodeHelper();

} // namespace dd
