#pragma once

#include "service/session/session.h"

#include <QStringList>

namespace dd {

/// Tells which lines a change wrote, so that they can be undone.
class WriteWatch
{
public:
    explicit WriteWatch(Session &session);

    /// The hashes of the events, links and fields that the session's identity has written since.
    QStringList written() const;

private:
    Session &m_session;
    std::uint64_t m_events, m_records;
    int m_erasures;
};

struct Undone {
    int lines = 0;
    /// The change that was undone, in words.
    QString what;
};

/// Writes events that put back what the lines with these hashes changed. Nothing is erased, and whatever
/// someone has changed again since is left alone.
Result<Undone> undoLines(Session &session, const std::vector<std::string> &hashes);

} // namespace dd
