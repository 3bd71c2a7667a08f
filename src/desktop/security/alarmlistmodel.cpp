#include "desktop/security/alarmlistmodel.h"

#include "desktop/shell/projectstatus.h"

namespace dd {

void AlarmListModel::show(const std::vector<Alarm> &alarms, bool mayDecide)
{
    std::vector<Entry> entries;
    entries.reserve(alarms.size());
    for (const Alarm &alarm : alarms) {
        const AlarmValue value{alarm};
        entries.push_back({value.idText(), alarm.kind, alarm.message, value.hashes(),
                           mayDecide && !alarm.lines.empty() && alarm.remedy != Remedy::WriteOff,
                           alarm.isDismissible(), mayDecide ? alarm.remedy : Remedy::None});
    }
    // Verifying gives every fault of one line the same id.
    setItems(entries, [](const Entry &entry) { return QString(entry.id + u'/' + entry.message); });
}

QVariant AlarmListModel::valueOf(int row, int role) const
{
    const auto &entry = itemAt<Entry>(row);
    switch (static_cast<Role>(role)) {
    case AlarmIdRole: return entry.id;
    case KindRole: return entry.kind;
    case MessageRole: return entry.message;
    case LinesRole: return entry.lines;
    case ProblemRole: return QVariant::fromValue(Problem({.message = entry.message, .remedy = entry.remedy}));
    case MayQuarantineRole: return entry.mayQuarantine;
    case MayDismissRole: return entry.mayDismiss;
    }
    return {};
}

} // namespace dd
