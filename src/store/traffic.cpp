#include "store/traffic.h"

#include "base/files.h"

#include <QDateTime>
#include <QJsonObject>
#include <QRandomGenerator>

#include <algorithm>

namespace dd {

namespace {

constexpr std::int64_t Second = 1000;
constexpr qsizetype MostPolls = 6;

QString trafficFile(const Store &store)
{
    return store.cacheFolder() + "/traffic.json";
}

/// A time in the future means that the clock has been set back, which must not stop syncing.
bool hasPassed(std::int64_t span, std::int64_t since)
{
    const std::int64_t elapsed = QDateTime::currentMSecsSinceEpoch() - since;
    return elapsed >= span || elapsed < 0;
}

} // namespace

std::int64_t Traffic::beat()
{
    const int set = qEnvironmentVariableIntValue("DEADDROP_SYNC_SECONDS");
    return Second * (set > 0 ? std::min(set, 3600) : 10);
}

Traffic::Traffic(const Store &store) : m_store(store)
{
    const QJsonObject saved = readJsonFile(trafficFile(store));
    if (saved["failure"].isObject())
        m_failure = errorFromJson(saved["failure"].toObject());
    m_heard = saved["heard"].toInteger();
    m_ended = saved["ended"].toInteger();
    m_pushed = saved["pushed"].toInteger();
    m_backOff = saved["backOff"].toInteger();
    m_pushFailed = saved["pushFailed"].toBool();
    m_polls = saved["polls"].toArray();
}

bool Traffic::isBackingOff() const
{
    return !hasPassed(m_backOff, m_ended);
}

bool Traffic::hasJustSynced() const
{
    return !m_failure && !hasPassed(Second, m_ended);
}

bool Traffic::hasPolledEnough() const
{
    return m_polls.size() >= MostPolls && !hasPassed(MostPolls * beat(), m_polls.first().toInteger());
}

bool Traffic::hasUrgentLines() const
{
    return std::ranges::any_of(m_store.journal().unpublished(), [](const UnpublishedLine &unpublished) {
        const auto has = [&](const char *words) {
            return unpublished.line.text.find(words) != std::string_view::npos;
        };
        return unpublished.line.source->kind == SourceKind::Records &&
               (has(R"("kind":"claim")") || has(R"("kind":"result")") || has(R"("attention":"question")"));
    });
}

Traffic::Due Traffic::dueAt(Pace pace) const
{
    if (pace != Pace::AtOnce && isBackingOff())
        return Due::Nothing;
    if (pace == Pace::AtOnce || pace == Pace::UnlessBackingOff)
        return Due::Sync;
    const bool isFolder = m_store.settings().remote.isFolder();
    const bool isOnBeat =
        hasPassed(isFolder && pace == Pace::Sparing ? std::min(beat(), 2 * Second) : beat(), m_ended);
    if (pace == Pace::Steady || m_store.journal().unpublished().empty())
        return isOnBeat ? Due::Sync : Due::Nothing;

    if (!isFolder && !hasPassed(3 * beat() + Second, m_pushed) && (m_pushFailed || !hasUrgentLines()))
        return isOnBeat ? Due::Fetch : Due::Nothing;
    // The second lets a burst of writes go as one.
    return isOnBeat || (!m_failure && hasPassed(Second, m_ended)) ? Due::Sync : Due::Nothing;
}

void Traffic::notePush(bool isClaim)
{
    m_hasPushed = true;
    m_wasRoutine = !isClaim && !hasUrgentLines();
}

void Traffic::finish(const std::optional<Error> &failure)
{
    constexpr std::int64_t LongestBackOff = 300 * Second;
    if (failure && failure->code == ErrorCode::Cancelled)
        return;
    m_ended = QDateTime::currentMSecsSinceEpoch();
    m_polls << qint64(m_ended);
    if (m_polls.size() > MostPolls)
        m_polls.removeFirst();
    if (m_hasPushed) {
        m_polls = QJsonArray();
        m_pushFailed = failure && failure->kind() != Failure::Unreachable;
        m_pushed = m_wasRoutine || m_pushFailed ? m_ended : m_pushed;
    }
    if (failure && (failure->code == ErrorCode::RateLimited || failure->code == ErrorCode::ServerError)) {
        // The random part keeps many sandboxes from coming back together.
        const qint64 doubled = 2 * std::max(m_backOff, beat());
        m_backOff =
            std::min<qint64>(doubled + QRandomGenerator::global()->bounded(doubled / 4), LongestBackOff);
    } else {
        m_backOff = 0;
    }

    QJsonObject saved{{"heard", qint64(m_heard)},   {"ended", qint64(m_ended)},
                      {"pushed", qint64(m_pushed)}, {"backOff", qint64(m_backOff)},
                      {"polls", m_polls},           {"pushFailed", m_pushFailed}};
    if (failure)
        saved["failure"] = errorToJson(*failure);
    if (makePrivateFolder(m_store.cacheFolder()))
        (void)writePrivateFile(trafficFile(m_store), compactJson(saved), Durability::Cache);
}

} // namespace dd
