#include "desktop/inbox/inboxrows.h"

#include "base/text.h"
#include "desktop/inbox/inboxwords.h"

namespace dd {

InboxRowModel::InboxRowModel(QObject *parent) : ListModel(parent)
{
    connect(this, &InboxRowModel::rowsChanged, this, [this] { announce({HeadingRole}); });
}

void InboxRowModel::setFlags(const QHash<QString, PagePointer> &pages)
{
    QHash<QString, std::pair<QString, QString>> found;
    for (const auto &[key, page] : pages.asKeyValueRange()) {
        QStringList doubts;
        for (const ShownOrder &order : page->relay.orders)
            doubts << page->doubtsAbout(order);
        doubts.removeDuplicates();
        if (const QStringList flags = page->flags(); !flags.isEmpty() || !doubts.isEmpty())
            found.insert(key, {flags.join(u'\n'), doubts.join(u'\n')});
    }
    if (std::exchange(m_flagsAndDoubts, found) != found)
        announce({FlagsRole, DoubtsRole});
}

void InboxRowModel::setPicked(const QSet<QString> &keys)
{
    if (std::exchange(m_picked, keys) != keys)
        announce({PickedRole});
}

void InboxRowModel::announce(const QList<int> &roles)
{
    if (count() > 0)
        Q_EMIT dataChanged(index(0), index(count() - 1), roles);
}

QVariant InboxRowModel::valueOf(int row, int role) const
{
    const InboxRow &entry = entryAt(row);
    switch (static_cast<Role>(role)) {
    case HeadingRole:
        return row > 0 && entryAt(row - 1).group() == entry.group() ? QString() : titleOfGroup(entry.group());
    case KindNameRole: return kindNameOf(entry);
    case IconNameRole: return iconOf(entry);
    case TitleRole: return entry.title;
    case QuestionRole: return entry.question;
    case AuthorRole: return entry.authors.join(", ");
    case ProjectNameRole: return entry.project;
    case TimeRole: return entry.time == 0 ? QString() : isoTime(entry.time);
    case SnoozedUntilRole: return entry.snoozedUntil == 0 ? QString() : isoTime(entry.snoozedUntil);
    case IsSignedRole: return entry.isSigned;
    case IsPressingRole: return entry.holdsUpWork || entry.kind == ItemKind::Alarm;
    case FlagsRole: return m_flagsAndDoubts.value(entry.key).first;
    case DoubtsRole: return m_flagsAndDoubts.value(entry.key).second;
    case PickedRole: return m_picked.contains(entry.key);
    }
    return {};
}

} // namespace dd
