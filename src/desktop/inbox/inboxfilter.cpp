#include "desktop/inbox/inboxfilter.h"

#include "desktop/inbox/inboxwords.h"

#include <set>

namespace dd {

namespace {

InboxFilter::Shelf shelfOf(const InboxEntry &entry)
{
    return entry.snoozedUntil > 0 ? InboxFilter::Snoozed
           : entry.urgent         ? InboxFilter::NeedsYou
                                  : InboxFilter::Quiet;
}

/// The chosen one stays among them, so that it can be seen and cleared when nothing is left of it.
QList<Choice> choicesAmong(QSet<QString> names, const QString &chosen)
{
    constexpr qsizetype Most = 60;
    names.remove(chosen);
    names.remove({});
    QStringList sorted(names.begin(), names.end());
    sorted.sort(Qt::CaseInsensitive);
    sorted = sorted.mid(0, Most);
    if (!chosen.isEmpty())
        sorted.prepend(chosen);
    QList<Choice> choices;
    for (const QString &name : sorted)
        choices << Choice{name, name};
    return choices;
}

InboxEntry importRow(InboxEntry first, qsizetype issues)
{
    first.key = ImportRowKey.toString();
    first.title = Msg::tr("%n imported issue(s)", nullptr, static_cast<int>(issues));
    first.issue.clear();
    first.issues = static_cast<int>(issues);
    first.authors.clear();
    return first;
}

} // namespace

InboxSelection selectEntries(const std::vector<InboxEntry> &entries, const InboxFilter &filter)
{
    InboxSelection selection;
    const std::optional<ItemKind> kind =
        filter.kind.isEmpty() ? std::nullopt : std::optional(static_cast<ItemKind>(filter.kind.toInt()));
    std::set<ItemKind> groups;
    QSet<QString> authors, goals;
    std::array<int, 3> onShelf{}, importsOnShelf{};
    const InboxEntry *firstImported = nullptr;
    for (const InboxEntry &entry : entries) {
        if (filter.without.contains(entry.key))
            continue;
        const InboxFilter::Shelf shelf = shelfOf(entry);
        const bool isPartOfImport = entry.kind == ItemKind::Import && !entry.isWholeImport;
        if (!isPartOfImport || importsOnShelf.at(shelf)++ == 0)
            ++onShelf.at(shelf);
        if (shelf != filter.shelf)
            continue;
        groups.insert(entry.group());
        for (const QString &author : entry.authors)
            authors.insert(author);
        goals.insert(entry.goal);
        if ((kind && entry.group() != kind) || (!filter.goal.isEmpty() && entry.goal != filter.goal) ||
            (!filter.author.isEmpty() && !entry.authors.contains(filter.author)))
            continue;
        if (!isPartOfImport || kind) {
            selection.rows.push_back(entry);
        } else {
            selection.imported << entry.key;
            firstImported = firstImported ? firstImported : &entry;
        }
    }
    if (firstImported)
        selection.rows.push_back(importRow(*firstImported, selection.imported.size()));
    selection.quiet = onShelf[InboxFilter::Quiet];
    selection.snoozed = onShelf[InboxFilter::Snoozed];
    if (kind)
        groups.insert(*kind);
    for (const ItemKind group : groups)
        selection.kinds << Choice{QString::number(static_cast<int>(group)), titleOfGroup(group)};
    selection.authors = choicesAmong(authors, filter.author);
    selection.goals = choicesAmong(goals, filter.goal);
    return selection;
}

void addTotals(InboxSelection &totals, const InboxSelection &part)
{
    totals.quiet += part.quiet;
    totals.snoozed += part.snoozed;
    for (const auto list : {&InboxSelection::kinds, &InboxSelection::authors, &InboxSelection::goals}) {
        for (const Choice &choice : part.*list) {
            if (!(totals.*list).contains(choice))
                totals.*list << choice;
        }
    }
    std::ranges::sort(totals.kinds, {}, [](const Choice &kind) { return kind.id.toInt(); });
}

} // namespace dd
