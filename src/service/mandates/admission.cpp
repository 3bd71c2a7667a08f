#include "service/mandates/admission.h"

#include "base/text.h"
#include "board/criteria.h"
#include "board/queries.h"
#include "reading/terms.h"
#include "service/alarms/alarms.h"
#include "service/alarms/rivals.h"
#include "store/batch.h"
#include "trust/proposals.h"

namespace dd {

namespace {

constexpr std::string_view AdmittedNote = "private/progress";

class AdmittedNotes
{
public:
    static const AdmittedProgress &of(Session &session)
    {
        auto &read = session.memo<AdmittedNotes>();
        const auto notes = session.notes(AdmittedNote);
        for (FlatJson note; read.m_taken < notes.size(); ++read.m_taken) {
            note.read(notes[read.m_taken].text);
            AdmittedPiece piece{digestFromHex(note.text("record")).value_or(Digest{}),
                                {progressNamed(note.text("state")).value_or(Progress::Started)},
                                note.number("round"),
                                note.number("place")};
            for (std::size_t bit = 0; bit < MostCriteriaInAPiece; ++bit) {
                if ((note.number("met") >> bit & 1) != 0)
                    piece.progress.met.push_back(static_cast<int>(bit) + 1);
            }
            read.m_admitted[std::string(note.text("issue"))].push_back(std::move(piece));
        }
        return read.m_admitted;
    }

    static std::string noteOf(const Piece &piece, std::size_t criteria)
    {
        std::int64_t met = 0;
        for (const int number : piece.progress.upTo(std::min(criteria, MostCriteriaInAPiece)).met)
            met |= std::int64_t(1) << (number - 1);
        return JsonWriter()
            .text("issue", piece.issue)
            .text("record", toHex(piece.record->digest()))
            .text("state", nameOf(piece.progress.state))
            .number("met", met)
            .number("round", piece.round)
            .number("place", piece.place)
            .str();
    }

private:
    std::size_t m_taken = 0;
    AdmittedProgress m_admitted;
};

class Admission
{
public:
    Admission(Session &session, std::vector<const Mandate *> running)
        : m_session(session), m_projection(session.projection()), m_running(std::move(running)),
          m_terms(m_projection, session.memo<ClearedReader::Caches>(), {}, session.now())
    {
    }

    std::vector<std::string> newNotes()
    {
        std::vector<std::string> notes;
        const std::vector<Rivals> rivals = findRivals(m_session);
        for (const Piece *next : candidates(rivals)) {
            const Piece &piece = *next;
            const Mandate *mandate = m_projection.cleared().orders().of(piece.issue).mandate;
            const Node *order = m_terms.board().node(piece.issue);
            if (std::ranges::count(rivals, &piece, &Rivals::second) > 0) {
                // A rivalry from before the mandate does not end it.
                if (std::ranges::any_of(openAlarms(m_session), [&](const Alarm &alarm) {
                        return contains(alarm.lines, piece.record->digest()) &&
                               !contains(mandate->alarms, alarm.id);
                    }))
                    break;
            } else if (order && hasAFreePlace(piece) && mayPass(piece, *order)) {
                notes.push_back(AdmittedNotes::noteOf(
                    piece, static_cast<std::size_t>(criteriaIn(order->description).size())));
                admittedOn(piece.issue)
                    .push_back({piece.record->digest(), piece.progress, piece.round, piece.place});
            }
        }
        return notes;
    }

private:
    std::vector<const Piece *> candidates(std::span<const Rivals> rivals) const
    {
        std::vector<const Piece *> pieces;
        for (const Mandate *mandate : m_running) {
            for (const std::string &issue : mandate->issues) {
                if (m_projection.cleared().orders().of(issue).mandate == mandate)
                    std::ranges::copy(piecesOf(m_session).on(issue), std::back_inserter(pieces));
            }
        }
        std::ranges::stable_sort(pieces, {}, [&](const Piece *piece) {
            return std::pair(piece->place, std::ranges::count(rivals, piece, &Rivals::second));
        });
        return pieces;
    }

    std::vector<AdmittedPiece> &admittedOn(const std::string &issue)
    {
        const auto [entry, isNew] = m_admitted.try_emplace(issue);
        if (isNew)
            entry->second = valueOr(AdmittedNotes::of(m_session), issue);
        return entry->second;
    }

    /// Places only rise, and a result is the last word of its round unless a person rejects it.
    bool hasAFreePlace(const Piece &piece)
    {
        return piece.place <= MostPiecesForAnOrder &&
               std::ranges::none_of(admittedOn(piece.issue), [&](const AdmittedPiece &earlier) {
                   return earlier.place >= piece.place ||
                          (earlier.round == piece.round && earlier.progress.isResult() &&
                           !m_projection.clearance().exclusionOf(earlier.record));
               });
    }

    bool mayPass(const Piece &piece, const Node &order) const
    {
        const Member *agent = m_projection.roster().authorOf(*piece.record);
        return agent && isAgentFor(m_terms, order, *agent) && m_terms.mandateOn(order) &&
               !isDone(m_terms.board(), order) &&
               piece.round == m_projection.cleared().orders().of(order.id).round &&
               m_projection.clearance().isUndecided(piece.record->digest()) &&
               (!piece.progress.isResult() || piece.criteria == criteriaMark(order.description));
    }

    Session &m_session;
    const Projection &m_projection;
    std::vector<const Mandate *> m_running;
    ClearedReader m_terms;
    /// What has been admitted before and by this, for the orders that it has looked at.
    AdmittedProgress m_admitted;
};

} // namespace

bool hasProgressToAdmit(Session &session, std::vector<const Mandate *> running)
{
    return !Admission(session, std::move(running)).newNotes().empty();
}

std::vector<Line> spentProgressNotes(Session &session)
{
    std::vector<Line> spent;
    FlatJson note;
    std::ranges::copy_if(session.notes(AdmittedNote), std::back_inserter(spent), [&](const Line &line) {
        note.read(line.text);
        const Mandate *mandate = session.projection().cleared().orders().of(note.text("issue")).mandate;
        return !mandate || !mandate->lastsAt(session.now());
    });
    return spent;
}

Result<> admitProgress(Session &session, std::vector<const Mandate *> (*running)(Session &))
{
    if (!hasProgressToAdmit(session, running(session)))
        return {};
    Journal &journal = session.store().journal();
    const std::uint64_t checked = journal.count(SourceKind::Events) + journal.count(SourceKind::Records);
    DD_TRY(auto lock, journal.lock());
    DD_CHECK(session.refresh());
    // What has come meanwhile may be an alarm, and the next watch will see it.
    if (checked != journal.count(SourceKind::Events) + journal.count(SourceKind::Records))
        return {};
    Batch batch;
    for (std::string &note : Admission(session, running(session)).newNotes())
        batch.add(AdmittedNote, std::move(note));
    if (!batch.empty())
        DD_CHECK(journal.append(lock, Origin::Local, batch.chunks()));
    lock.reset();
    return session.refresh();
}

void loadAdmitted(Session &session)
{
    struct Loaded {
        std::size_t notes = 0;
    };
    const std::size_t notes = session.notes(AdmittedNote).size();
    if (std::exchange(session.memo<Loaded>().notes, notes) != notes)
        session.memo<ClearedReader::Caches>().admitted = AdmittedNotes::of(session);
}

} // namespace dd
