#pragma once

#include "base/job.h"

#include <QStringList>

namespace dd {

/// Copies commits from a repository in a local folder into a mirror, as one pack, without running Git. It
/// takes `depth` generations back from `tips` with their files, and skips what the mirror already has. Use it
/// only in the helper process.
Result<> copyShallowly(const QString &source, const QString &mirror, const QStringList &tips, int depth,
                       const Job &job);

} // namespace dd
