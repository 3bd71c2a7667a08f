#include "desktop/code/codelists.h"

namespace dd {

void ChangedFileList::setFiles(const std::vector<ChangedFile> &files)
{
    constexpr qsizetype MostForemost = 12;
    m_reviewedCount = m_added = m_removed = 0;
    m_warnings.clear();
    for (const ChangedFile &file : files) {
        m_reviewedCount += file.reviewed ? 1 : 0;
        m_added += file.added;
        m_removed += file.removed;
        m_warnings << file.warnings.split(" · ", Qt::SkipEmptyParts);
    }
    m_warnings.removeDuplicates();
    m_foremost = {files.begin(), files.end()};
    std::ranges::stable_partition(m_foremost,
                                  [](const ChangedFile &file) { return !file.warnings.isEmpty(); });
    m_foremost = m_foremost.mid(0, MostForemost);
    // By place, since a change that is made, undone and made again has the same key twice.
    setItems(files, [](const ChangedFile &file) { return QString::number(file.index); });
}

} // namespace dd
