#pragma once

#include "reading/page.h"
#include "reading/reader.h"

namespace dd {

struct ShowLog {
    /// With none, the whole project's.
    std::optional<std::string> ref;
    /// Only the latest so many.
    std::size_t limit = Page::Unlimited;
};

/// One event or change of a field in the audit trail, without its text.
struct LogEntry {
    QString id, action, author;
    qint64 time = 0;
    Trust trust = Trust::Unverified;
    /// The ref of the issue that it is about, if any.
    QString issue;
};

/// The positions in `events` that a request asks for, oldest first.
Result<std::vector<std::size_t>> selectEvents(const Reader &reader, const Events &events,
                                              const ShowLog &request);
LogEntry logEntryOf(const Reader &reader, const Event &event, QString id);

LogEntry logEntryOf(const FieldValue &field, const Provenance &provenance, QString id);

template <class Entry>
void keepLatest(std::vector<Entry> &entries, std::size_t limit)
{
    entries.erase(entries.begin(),
                  entries.end() - static_cast<std::ptrdiff_t>(std::min(limit, entries.size())));
}

} // namespace dd
