#include "support/directlog.h"

#include "base/text.h"
#include "log/rank.h"
#include "store/segments.h"

namespace dd::testing {

DirectLog::DirectLog(const Session &session, const Pusher &pusher)
    : m_pusher(pusher), m_project(session.projectId()), m_edge(session.projection().shared().order().edge())
{
}

Digest DirectLog::record(Signer &signer, RecordKind kind, const JsonWriter &body)
{
    return publish(signer.log, signRecord(signer.key, m_project, signer.position, kind, ++m_now, body));
}

Digest DirectLog::event(const Signer &author, Action action, const JsonWriter &payload)
{
    ++m_events;
    ++m_now;
    std::string id = m_ids.eventAfter(m_edge);
    // Agents work side by side, so some claims have not seen the last event.
    const bool forks = action == Action::AddAssignee && m_events % 3 == 0;
    const std::string parent = forks ? m_edgeBefore : m_edge;
    m_edgeBefore = parent;
    m_edge = std::move(id);
    std::string &log = m_eventLogs[author.actor.id];
    if (log.empty())
        log = eventLogPath(author.actor.id, author.actor.name);
    return m_lastEvent = publish(log, formatEvent(m_edge, parent, action, payload));
}

Digest DirectLog::place(const Signer &author, Action action, JsonWriter payload, std::string_view lane)
{
    return event(author, action,
                 payload.text("parent", lane).text("rank", rankAfter(payload.str(), std::string(lane))));
}

void DirectLog::flush()
{
    for (auto &[path, log] : m_logs)
        flush(path, log.first, log.second);
}

void DirectLog::flush(const std::string &log, int &segment, std::string &bytes) const
{
    writeFile(m_pusher.path(qs(segmentPath(log, segment + 1)).section(u'/', 1)), toByteArray(bytes), true);
    bytes.clear();
    ++segment;
}

Digest DirectLog::publish(const std::string &log, const std::string &line)
{
    auto &[segment, bytes] = m_logs[log];
    if (bytes.append(line).append("\n").size() >= SegmentSize)
        flush(log, segment, bytes);
    return digestOf(line);
}

std::string DirectLog::rankAfter(const std::string &salt, const std::string &lane)
{
    constexpr std::uint32_t Most = 1U << 31;
    return spreadRank(Most / 2 + ++m_placed[lane], Most).substr(0, 16) + toHex(digestOf(salt)).substr(0, 8);
}

} // namespace dd::testing
