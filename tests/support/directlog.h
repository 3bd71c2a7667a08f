#pragma once

#include "log/eventwriter.h"
#include "support/forger.h"

#include <map>

namespace dd::testing {

struct Signer {
    explicit Signer(const User &user) : Signer(Forger(user), user.session()->identity().actor) {}
    Signer(const Forger &forger, Actor self)
        : actor(std::move(self)), key(forger.key), position(forger.position),
          log(recordLogPath(key.publicKey()))
    {
    }

    std::string hex() const { return toHex(key.publicKey()); }

    Actor actor;
    SigningKey key;
    ChainPosition position;
    std::string log;
};

/// Writes events and signed records straight into a branch's files, in segments, as if many machines had
/// published them. Each line takes a millisecond of its own clock.
class DirectLog
{
public:
    /// It continues the log that the session has.
    DirectLog(const Session &session, const Pusher &pusher);
    DirectLog(const DirectLog &) = delete;
    DirectLog &operator=(const DirectLog &) = delete;

    Digest record(Signer &signer, RecordKind kind, const JsonWriter &body);
    Digest event(const Signer &author, Action action, const JsonWriter &payload);
    /// An event that puts something last in a lane.
    Digest place(const Signer &author, Action action, JsonWriter payload, std::string_view lane);
    /// Writes the segments that are not full.
    void flush();

    void waitUntil(std::int64_t time) { m_now = std::max(m_now, time); }
    std::int64_t now() const { return m_now; }
    std::string freshId() { return m_ids.fresh(); }
    int events() const { return m_events; }
    const Digest &lastEvent() const { return m_lastEvent; }

private:
    void flush(const std::string &log, int &segment, std::string &bytes) const;
    Digest publish(const std::string &log, const std::string &line);
    std::string rankAfter(const std::string &salt, const std::string &lane);

    const Pusher &m_pusher;
    std::string m_project, m_edge, m_edgeBefore;
    std::int64_t m_now = 0;
    IdSource m_ids{{[this] { return m_now; }, fillRandom}};
    int m_events = 0;
    Digest m_lastEvent{};
    std::map<std::string, std::uint32_t> m_placed;
    std::map<std::string, std::string> m_eventLogs;
    /// How many segments each log has, and the lines of the next.
    std::map<std::string, std::pair<int, std::string>> m_logs;
};

} // namespace dd::testing
