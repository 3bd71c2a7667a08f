#include "service/security/verifying.h"

#include "base/parallel.h"
#include "base/text.h"
#include "service/alarms/alarms.h"
#include "service/write/transaction.h"

#include <mutex>

namespace dd {

namespace {

class Verifier
{
public:
    explicit Verifier(Session &session) : m_session(session), m_projection(session.projection()) {}

    Verification run()
    {
        for (const Alarm &alarm : findAlarms(m_session)) {
            if (alarm.isFault)
                m_faults.push_back(alarm);
        }
        for (const SourceKind kind : {SourceKind::Events, SourceKind::Records, SourceKind::Media})
            checkHashes(m_session.store().journal().lines(kind));
        const Records &records = m_projection.ledger().complete();
        inParallel(records.size(), 256, [&](std::size_t begin, std::size_t end) {
            for (const Record *record : std::span(records).subspan(begin, end - begin)) {
                if (!record->hasValidSignature())
                    fault(
                        "bad-signature", record->line,
                        Msg::tr("%1 has a bad signature, though a later record of its key vouches for it."));
            }
        });
        for (const Record *record : records)
            checkSeal(*record);
        const Events &events = m_projection.log().events();
        const auto unverified = std::ranges::count_if(events, [this](const Event *event) {
            return m_projection.clearance().lineTrustOf(event->digest()).trust == Trust::Unverified;
        });
        return {std::move(m_faults), std::ssize(events), std::ssize(records), unverified};
    }

private:
    void fault(const char *kind, const Line &line, const QString &message)
    {
        constexpr std::size_t MostFaults = 200;
        const std::scoped_lock lock(m_mutex);
        if (m_faults.size() < MostFaults)
            m_faults.push_back(
                {toHex(*line.digest).substr(0, 12), kind, message.arg(placeOf(line)), {*line.digest}});
    }

    void checkHashes(std::span<const Line> lines)
    {
        inParallel(lines.size(), 4096, [&](std::size_t begin, std::size_t end) {
            for (const Line &line : lines.subspan(begin, end - begin)) {
                if (digestOf(line.text) != *line.digest)
                    fault("altered-journal", line,
                          Msg::tr("This machine's copy of %1 does not match its hash."));
            }
        });
    }

    void checkSeal(const Record &record)
    {
        if (!record.vouches() || m_projection.clearance().exclusionOf(record.digest()))
            return;
        if (!m_projection.cleared().missingFrom(record).empty())
            fault("missing-line", record.line,
                  Msg::tr("%1 signs a change that has been altered or removed."));
    }

    Session &m_session;
    const Projection &m_projection;
    std::mutex m_mutex;
    std::vector<Alarm> m_faults;
};

} // namespace

Verification verifyProject(Session &session)
{
    return Verifier(session).run();
}

Result<> dismissAlarms(Session &session, const std::vector<std::string> &ids)
{
    DD_TRY(auto transaction, Transaction::beginEvenIfRevoked(session));
    const std::vector<Alarm> alarms = findAlarms(session);
    for (const std::string &id : ids) {
        if (std::ranges::count(alarms, id, &Alarm::id) == 0)
            return fail(ErrorCode::UnknownAlarm,
                        Msg::tr("No alarm has the id “%1”.").arg(shortened(qs(id), 40)), Remedy::ListAlarms);
        transaction.note(DismissedNote, id);
        if (!std::ranges::find(alarms, id, &Alarm::id)->isDismissible())
            session.setCaveat(Msg::tr("That alarm stays until the gatekeeper's view moves on."));
    }
    return transaction.commit();
}

} // namespace dd
