#pragma once

#include <QStringList>

namespace dd {

/// The name that `typed` is most likely a slip for, ignoring case. Empty if none is close: within one edit,
/// or two for a long word, where swapping neighbours counts as one.
QString closestTo(const QString &typed, const QStringList &names);

} // namespace dd
