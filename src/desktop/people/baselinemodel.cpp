#include "desktop/people/baselinemodel.h"

namespace dd {

void BaselineModel::show(const std::vector<BaselinePreview::Thread> &threads)
{
    std::vector<Entry> entries;
    entries.reserve(threads.size());
    for (const auto &[issue, comments] : threads) {
        QStringList lines;
        if (!issue.description.isEmpty())
            lines << issue.description;
        for (const Comment &comment : comments)
            lines << comment.author + ": " + comment.body;
        entries.push_back({issue.id, issue.title, lines.join(u'\n'), issue.lane});
    }
    setItems(entries, &Entry::id);
}

QVariant BaselineModel::valueOf(int row, int role) const
{
    const auto &entry = itemAt<Entry>(row);
    switch (static_cast<Role>(role)) {
    case TitleRole: return entry.title;
    case BodyRole: return entry.body;
    case LaneRole: return entry.lane;
    }
    return {};
}

} // namespace dd
