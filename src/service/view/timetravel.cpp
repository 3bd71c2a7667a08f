#include "service/view/timetravel.h"

#include "reading/moment.h"
#include "service/view/pastrecords.h"

namespace dd {

namespace {

/// Two, so that one moment can be compared with another.
struct PastBoards {
    struct Past {
        std::int64_t time = -1;
        std::pair<std::size_t, std::uint64_t> version;
        PastBoard board;
    };
    std::array<Past, 2> boards;
    std::array<PastRecords, 2> records;
};

} // namespace

Result<SharedReader> viewAt(Session &session, const QString &moment, Moment which)
{
    if (moment.isEmpty())
        return SharedReader(session);
    DD_TRY(const auto time, parseMoment(moment, session.now()));

    session.projection().want(Wants::WholeLog);
    auto &kept = session.memo<PastBoards>();
    const std::pair version(session.projection().log().size(), session.projection().clearance().generation());
    PastBoards::Past &past = kept.boards[static_cast<std::size_t>(which)];
    if (std::exchange(past.version, version) != version)
        past = {-1, version, {}};
    if (std::exchange(past.time, time) != time)
        session.projection().shared().travel(past.board, time, session.now());
    PastRecords &records = kept.records[static_cast<std::size_t>(which)];
    records.travel(session.projection(), time);
    return SharedReader(session, past.board.state.board(), records.book(), time);
}

} // namespace dd
