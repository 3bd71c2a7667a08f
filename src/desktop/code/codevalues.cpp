#include "desktop/code/codevalues.h"

#include "service/review/fileflags.h"

namespace dd {

ChangedFile ChangedFile::of(const ReviewedFile &file)
{
    const FileChange &change = file.change;
    QStringList warnings;
    std::ranges::transform(file.flags, std::back_inserter(warnings), describeFlag);
    return {.key = file.key,
            .repo = file.repo,
            .path = change.path(),
            .oldPath = change.oldPath,
            .status = change.status(),
            .kind = change.kind,
            .added = change.added(),
            .removed = change.removed(),
            .oldSize = change.oldSize,
            .newSize = change.newSize,
            .oldMode = QString::number(change.oldMode, 8),
            .newMode = QString::number(change.newMode, 8),
            .warnings = warnings.join(" · ")};
}

} // namespace dd
