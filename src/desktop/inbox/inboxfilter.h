#pragma once

#include "desktop/binding/values.h"
#include "service/inbox/entries.h"

#include <QSet>

namespace dd {

/// The key of the one row that stands for everything that agents, or version 0.1.0, have imported.
inline constexpr QStringView ImportRowKey = u"import";

/// Which entries of the inbox are listed.
struct InboxFilter {
    enum Shelf : std::uint8_t { NeedsYou, Quiet, Snoozed };

    Shelf shelf = NeedsYou;
    /// Each is the id of one of the choices in `InboxSelection`, or empty for any.
    QString kind, author, goal;
    /// The keys of entries to leave out.
    QSet<QString> without;
};

/// What a filter makes of the inbox.
struct InboxSelection {
    std::vector<InboxEntry> rows;
    /// The keys of the entries behind the row ImportRowKey. They have rows of their own only when filtered by
    /// kind.
    QStringList imported;
    /// How many rows there are on the shelves Quiet and Snoozed, whatever the filter.
    int quiet = 0, snoozed = 0;
    /// What there is to filter this shelf by.
    QList<Choice> kinds, authors, goals;
};

InboxSelection selectEntries(const std::vector<InboxEntry> &entries, const InboxFilter &filter);
/// Adds another project's counts and choices, but not its rows.
void addTotals(InboxSelection &totals, const InboxSelection &part);

} // namespace dd
