#pragma once

#include "base/result.h"
#include "store/store.h"

#include <QJsonArray>

#include <cstdint>
#include <optional>

namespace dd {

/// How often a sync may contact the remote. All of a store's processes share one allowance.
enum class Pace : std::uint8_t {
    /// Somebody has asked for this sync.
    AtOnce,
    /// The same, unless the host has asked to be left alone.
    UnlessBackingOff,
    /// Every ten seconds, whatever has been written. Nothing that a gatekeeper does may show in the traffic.
    Steady,
    /// For an agent: a fetch every ten seconds, and a push at most twice a minute. A claim, a result or a
    /// question goes at once. A folder is nobody's server, and is synced more briskly.
    Sparing,
};

/// When a store last contacted its remote, and how that went. It is a cache: without it a sync is simply due.
class Traffic
{
public:
    enum class Due : std::uint8_t { Nothing, Fetch, Sync };

    explicit Traffic(const Store &store);

    /// The time between a background's fetches, in milliseconds.
    static std::int64_t beat();

    /// The journal must be fresh.
    Due dueAt(Pace pace) const;
    /// Why the last sync failed, if it did.
    const std::optional<Error> &failure() const { return m_failure; }
    bool isBackingOff() const;
    /// Whether a sync has succeeded a moment ago.
    bool hasJustSynced() const;
    /// Whether there have been six syncs in the last minute, and no push since the first of them.
    bool hasPolledEnough() const;
    /// When the last fetch that succeeded began, by the clock of its SyncOptions. 0 if unknown.
    std::int64_t lastHeard() const { return m_heard; }

    void noteFetch(std::int64_t began) { m_heard = began; }
    /// Call it before pushing. `isClaim` is for lines that are not in the journal.
    void notePush(bool isClaim);
    /// Notes the end of a sync, and saves.
    void finish(const std::optional<Error> &failure);

private:
    bool hasUrgentLines() const;

    const Store &m_store;
    std::optional<Error> m_failure;
    std::int64_t m_heard = 0;
    /// By the system's clock: when the last sync ended, and the last whose push was routine or failed.
    std::int64_t m_ended = 0, m_pushed = 0;
    /// How long after `m_ended` the host is to be left alone.
    std::int64_t m_backOff = 0;
    /// When the last six syncs since the last push ended, oldest first.
    QJsonArray m_polls;
    bool m_hasPushed = false, m_wasRoutine = false, m_pushFailed = false;
};

} // namespace dd
