#pragma once

#include "base/job.h"

#include <QStringList>

namespace dd {

/// Copies so many generations of commits from `tips`, with their files, into a mirror as one pack. What the
/// mirror has is left out. Reads only the source's objects. Only for the helper process.
Result<> copyShallowly(const QString &source, const QString &mirror, const QStringList &tips, int depth,
                       const Job &job);

} // namespace dd
