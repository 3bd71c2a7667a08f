#pragma once

#include "base/result.h"
#include "interchange/foreignissue.h"

namespace dd {

/// What the user says about a file.
struct ReadingChoices {
    /// Each is FIELD=HEADING, or else finished, postponed or open, and a status after the equals sign.
    QStringList columns;
    /// For telling whether something is still put off.
    std::int64_t now = 0;
};

/// Reads an exported file, detecting its encoding and format. If any part cannot be read, it fails and says
/// where. A table with no column for titles gives its columns and no issues.
Result<ForeignTracker> readForeignTracker(const QByteArray &bytes, const ReadingChoices &choices = {});
/// Fails for such a table.
Result<> requireTitles(const ForeignTracker &tracker);

/// "open", "postponed" or "finished".
const char *nameOf(Standing standing);

} // namespace dd
