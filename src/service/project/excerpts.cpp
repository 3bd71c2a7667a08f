#include "service/project/excerpts.h"

#include "base/pagetrimmer.h"
#include "board/queries.h"
#include "index/issueindex.h"
#include "service/alarms/alarms.h"
#include "service/claims/claimrecords.h"
#include "service/claims/results.h"
#include "service/inbox/items.h"
#include "service/mandates/admission.h"
#include "service/session/outbox.h"
#include "service/view/sharedreader.h"

#include <QFile>

namespace dd {

namespace {

constexpr std::size_t EventsWorthAnIndex = 2000;

std::uint64_t linesIn(const Session &session)
{
    const Journal &journal = session.store().journal();
    return journal.count(SourceKind::Events) + journal.count(SourceKind::Records);
}

class Surveyor
{
public:
    explicit Surveyor(Session &session) : m_session(session), m_reader(session) {}

    Survey run()
    {
        findOffered();
        findClaims();
        findWaiting();
        return std::move(m_survey);
    }

private:
    /// With the issues that it is linked to, which would otherwise be found to be needed one step later.
    std::vector<std::string_view> withNeighbours(std::string_view issue) const
    {
        std::vector issues{issue};
        for (const Link *link : m_reader.links().of(issue))
            issues.emplace_back(link->from == issue ? link->to : link->from);
        return issues;
    }

    void findOffered()
    {
        const Reader &terms = m_reader.terms();
        for (const Node *order : issuesInBoardOrder(terms.board(), false)) {
            if (terms.isOrder(*order) && !isDone(terms.board(), *order) &&
                !isBacklog(parentOf(terms.board(), *order)) &&
                !terms.progressOf(*order).value_or(Progress()).isResult())
                std::ranges::copy(withNeighbours(order->id), std::back_inserter(m_survey.offered));
        }
    }

    void findClaims()
    {
        const ClaimBook &book = ClaimBook::of(m_session);
        for (const Node *issue : issuesInBoardOrder(m_reader.board(), false)) {
            if (book.holderOf(issue->id) && !isDone(m_reader.board(), *issue))
                m_survey.watched.push_back(issue->id);
            for (const Claim &claim : book.claimsOn(issue->id)) {
                if ((!claim.ended && !claim.confirmed) ||
                    (book.takenBy(claim) && !isDone(m_reader.board(), *issue)))
                    m_survey.claims.emplace_back(claim.key(), issue->id);
            }
        }
        const Board &cleared = m_session.projection().cleared().board();
        const auto isOpen = [&](const std::string &id) {
            return cleared.node(id) && !isClosed(cleared, *cleared.node(id));
        };
        for (const Mandate &mandate : m_session.projection().cleared().orders().mandates()) {
            if (mandate.lastsAt(m_session.now()) && std::ranges::any_of(mandate.issues, isOpen))
                std::ranges::copy(mandate.issues, std::back_inserter(m_survey.watched));
        }
    }

    void findWaiting()
    {
        for (const InboxItem &item : InboxItems::of(m_session, InboxItems::AnyAge).all()) {
            const auto *const *relay = std::get_if<const InboundRelay *>(&item.subject);
            const auto *const *mismatch = std::get_if<const Mismatch *>(&item.subject);
            if (relay && (*relay)->import) {
                for (const InboundRelay &part : (*relay)->parts) {
                    m_survey.waiting.push_back({.issue = part.issue, .import = tallyMarkOf(part)});
                    for (const IssueRecord &link : part.records)
                        m_survey.waiting.push_back({link.other});
                }
                continue;
            }
            const std::string_view issue = relay ? (*relay)->issue : mismatch ? (*mismatch)->issue : "";
            if (issue.empty())
                continue;
            m_survey.waiting.push_back({issue, item.isPassedOn ? 0U : 1U, item.urgent ? 1U : 0U});
            std::vector<std::string_view> along{issue};
            if (relay && (*relay)->mandate)
                along.assign((*relay)->mandate->issues.begin(), (*relay)->mandate->issues.end());
            for (const std::string_view each : along) {
                for (const std::string_view near : withNeighbours(each))
                    m_survey.waiting.push_back({near});
            }
        }
    }

    Session &m_session;
    SharedReader m_reader;
    Survey m_survey;
};

/// The private notes about work that is over. They grow with the log, and no use of an excerpt needs them.
HashSet<Digest> spentNotes(Session &session)
{
    HashSet<Digest> spent;
    for (const auto find : {spentDraftNotes, spentClaimNotes, spentProgressNotes}) {
        for (const Line &note : find(session))
            spent.insert(*note.digest);
    }
    return spent;
}

} // namespace

void saveIndex(Session &session, Surveying surveying)
{
    if (!session.widen())
        return;
    const PageTrimmer trimmer(session.store().journal().mappings());
    session.projection().prepareViews();
    session.setLinesIndexed(linesIn(session));
    IndexFacts facts{findAlarms(session).size(), 0, session.notes(DismissedNote).size()};
    facts.openAlarms = facts.alarms == 0 ? 0 : openAlarms(session).size();
    for (const Mandate &mandate : session.projection().cleared().orders().mandates())
        facts.mandatesEnd = std::max(facts.mandatesEnd, mandate.until);
    const auto survey = surveying == Surveying::Yes ? std::optional(Surveyor(session).run()) : std::nullopt;
    const HashSet<Digest> spent = spentNotes(session);
    writeIndex(session.store(), session.projection(), facts, survey ? &*survey : nullptr,
               [&](const Line &note) { return !spent.contains(*note.digest); });
}

void renewIndex(Session &session)
{
    if (session.isGated() || session.store().journal().count(SourceKind::Events) < EventsWorthAnIndex)
        return;
    // Every command reads the lines that came after the index, or after a fork. Saving reads the whole log,
    // so a larger log lets more of them gather first.
    const auto indexed = session.linesIndexed();
    const std::uint64_t lines = linesIn(session);
    const std::size_t forked = session.index() ? session.index()->forkDepth() : 0;
    if (!indexed || lines - *indexed + forked > std::clamp<std::uint64_t>(lines / 300, 200, 1500)) {
        const bool isFirst = !QFile::exists(indexPath(session.store())) && session.role() <= Role::Agent;
        saveIndex(session, isFirst ? Surveying::No : Surveying::Yes);
    }
}

} // namespace dd
