#include "service/session/telling.h"

#include "base/files.h"
#include "base/text.h"

#include <QDeadlineTimer>

namespace dd {

namespace {

constexpr qsizetype MarkSize = 12;

struct LastTelling {
    QByteArray marks;
};

QString toldPath(Session &session)
{
    return session.store().cacheFolder() + "/told-" + qs(derivedActorId(session.identity().actor.name));
}

std::vector<Arrival> takeUntold(Session &session, const ArrivalFeed &feed)
{
    constexpr auto Mark = static_cast<std::size_t>(MarkSize);
    constexpr std::size_t MostAtOnce = 20;
    // A set rather than a position: lines can land in the middle of the order, and a position in the journal
    // would depend on uncleared material. Losing the file only starts the identity from its last write again.
    const QString path = toldPath(session);
    const QByteArray old = readSmallFile(path, 1 << 30);
    HashSet<std::string_view> told;
    for (std::size_t at = 0; at + Mark <= viewOf(old).size(); at += Mark)
        told.insert(viewOf(old).substr(at, Mark));

    const std::int64_t start = old.isEmpty() ? feed.lastOwnWrite : 0;
    QByteArray marks(old.isEmpty() ? Mark : 0, '\0');
    std::vector<Arrival> fresh;
    QByteArray &freshMarks = session.memo<LastTelling>().marks = {};
    for (const ArrivalFeed::Item &item : feed.items) {
        const std::string_view mark = bytesOf(item.digest).substr(0, Mark);
        if (told.contains(mark) || (fresh.size() == MostAtOnce && item.time >= start))
            continue;
        marks += toByteArray(mark);
        if (item.time < start)
            continue;
        freshMarks += toByteArray(mark);
        Arrival arrival = item.describe();
        const auto isOnItsIssue = [&](const Arrival &other) {
            return other.issue == arrival.issue || other.issues.contains(arrival.issue.value_or(""));
        };
        if (!item.isReminder || std::ranges::none_of(fresh, isOnItsIssue))
            fresh.push_back(std::move(arrival));
    }
    if (!marks.isEmpty())
        (void)writePrivateFile(path, old.left(old.size() / qsizetype(Mark) * qsizetype(Mark)) + marks,
                               Durability::Cache);
    return fresh;
}

} // namespace

Result<std::vector<Arrival>> awaitUntold(Session &session, std::chrono::seconds timeout,
                                         const std::function<ArrivalFeed()> &feed,
                                         const std::function<Result<>()> &beforeEachLook)
{
    const QDeadlineTimer deadline(timeout);
    for (std::optional<std::uint64_t> examined;;) {
        DD_CHECK(session.refresh());
        if (beforeEachLook)
            DD_CHECK(beforeEachLook());
        std::vector<Arrival> arrived;
        if (const auto size = session.store().journal().size(); size != std::exchange(examined, size))
            arrived = takeUntold(session, feed());
        if (!arrived.empty() || deadline.hasExpired())
            return arrived;
        DD_CHECK(session.options().job.pause(50));
    }
}

std::function<void()> undoOfLastTelling(Session &session)
{
    return [path = toldPath(session), marks = session.memo<LastTelling>().marks] {
        const QByteArray all = readSmallFile(path, 1 << 30);
        QByteArray kept;
        for (qsizetype at = 0; at + MarkSize <= all.size(); at += MarkSize) {
            if (!marks.contains(all.mid(at, MarkSize)))
                kept += all.mid(at, MarkSize);
        }
        (void)writePrivateFile(path, kept, Durability::Cache);
    };
}

std::function<void()> redoOfLastTelling(Session &session)
{
    return [path = toldPath(session), marks = session.memo<LastTelling>().marks] {
        (void)writePrivateFile(path, readSmallFile(path, 1 << 30) + marks, Durability::Cache);
    };
}

} // namespace dd
