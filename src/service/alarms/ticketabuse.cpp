#include "service/alarms/ticketabuse.h"

#include "log/flatjson.h"

namespace dd {

namespace {

/// The records that were pushed after `time`, as far as this machine can be sure.
std::span<const Line> recordsPushedAfter(Session &session, std::int64_t time)
{
    const Journal &journal = session.store().journal();
    FlatJson note;
    for (const Line &line : session.notes(ArrivalNote)) {
        if (note.read(line.text) && note.number("after") > time)
            return journal.lines(SourceKind::Records)
                .subspan(journal.positionAfter(SourceKind::Records,
                                               static_cast<std::uint64_t>(note.number("records"))));
    }
    return {};
}

} // namespace

std::vector<TicketAbuse> findTicketAbuse(Session &session)
{
    constexpr std::int64_t ClockSlack = 600'000;
    const Roster &roster = session.projection().roster();
    std::vector<TicketAbuse> abuses;
    for (const Record *join : roster.ticketUses().rivals()) {
        if (const Member *ticket = roster.find(join->key); !ticket->revoked)
            abuses.push_back({ticket, join});
    }
    for (const Record *record : session.projection().ledger().ofKind(RecordKind::Ticket)) {
        const Member *ticket = roster.find(record->keyUnder("member"));
        const std::int64_t end = record->body().number("until") + ClockSlack;
        if (!ticket || ticket->record != record || ticket->revoked || end > session.now())
            continue;
        HashMap<Digest, const Record *> joins;
        for (const auto &[number, use] : roster.ticketUses().of(ticket->key))
            joins[use.join->digest()] = use.join;
        for (const Line &line : joins.empty() ? std::span<const Line>() : recordsPushedAfter(session, end)) {
            if (const Record *join = valueOr(joins, *line.digest))
                abuses.push_back({ticket, join, true});
        }
    }
    return abuses;
}

} // namespace dd
