#include "service/issues/submitting.h"

#include "base/text.h"
#include "intent/planning.h"
#include "service/claims/claimrecords.h"
#include "service/claims/results.h"
#include "service/gate/importreview.h"
#include "service/gate/relaysnapshot.h"
#include "service/repos/crosslinks.h"
#include "service/session/access.h"
#include "service/session/relaycache.h"
#include "service/view/sharedreader.h"
#include "service/write/transaction.h"
#include "trust/dependencies.h"

namespace dd {

namespace {

/// The shared and the cleared board as they will be once a transaction is committed. They are copied only
/// when a second change has to be planned on top of a first.
class BoardsAhead
{
public:
    BoardsAhead(Session &session, Transaction &transaction) : m_session(session), m_transaction(transaction)
    {
    }

    Planner planner()
    {
        if (!m_shared)
            return m_transaction.planner();
        Planner planner(*m_shared, m_transaction.events(), m_session.identity().actor);
        if (m_cleared)
            planner.alsoCompareWith(*m_cleared);
        planner.rankWith(m_transaction.ranker());
        return planner;
    }

    void apply(const std::vector<std::string> &lines)
    {
        if (!m_shared) {
            m_shared = m_session.projection().shared().board();
            if (isPerson(m_session.role()))
                m_cleared = m_session.projection().cleared().board();
        }
        const Actor &actor = m_session.identity().actor;
        for (const std::string &line : lines) {
            const Event &event = m_log.adopt(line, eventLogPath(actor.id, actor.name));
            applyEvent(*m_shared, event);
            if (m_cleared)
                applyEvent(*m_cleared, event, Coverage::Partial);
        }
    }

private:
    Session &m_session;
    Transaction &m_transaction;
    EventLog m_log;
    std::optional<Board> m_shared, m_cleared;
};

bool replacesUnclearedText(const Reader &reader, const Intent &intent)
{
    const auto *edit = std::get_if<EditIssue>(&intent);
    const Node *issue = edit ? reader.board().node(edit->issue) : nullptr;
    const auto uncleared = [&](const Event *event) {
        return event && reader.trustOf(*event) < Trust::Cleared;
    };
    return issue &&
           ((edit->title && uncleared(issue->titled)) || (edit->body && uncleared(issue->described)));
}

JsonWriter sealFieldsOf(const Intent &intent)
{
    JsonWriter fields;
    if (const auto *comment = std::get_if<AddComment>(&intent);
        comment && comment->attention != Attention::None)
        fields.text("attention", comment->attention == Attention::Report ? "report" : "question");
    return fields;
}

/// What a write did that its author may not expect.
struct WriteEffects {
    std::vector<Digest> lines;
    QStringList newContributors;
    bool adoptsText = false;
};

Result<WriteEffects> writeIntents(Session &session, std::span<Intent> intents)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    const SharedReader before(session);
    BoardsAhead ahead(session, transaction);
    std::optional<LinkIndex> links;
    WriteEffects effects;
    DD_CHECK(planInTurn(intents, [&](Intent &intent) -> Result<> {
        Planner planner = ahead.planner();
        DD_CHECK(plan(planner, intent));
        effects.newContributors << unknownAssignees(planner.board(), intent);
        effects.newContributors.removeIf(
            [&](const QString &name) { return sameIgnoringCase(name.toStdString(), planner.actor().name); });
        effects.adoptsText =
            effects.adoptsText || (isPerson(session.role()) && replacesUnclearedText(before, intent));

        std::vector<std::string> lines = transaction.events().take();
        if (&intent != &intents.back() && !lines.empty())
            ahead.apply(lines);
        std::ranges::copy(
            transaction.sealAs(session.identity().actor, std::move(lines), sealFieldsOf(intent)),
            std::back_inserter(effects.lines));
        for (const Link &link : linksOf(intent)) {
            if (!links)
                links.emplace(&before.links());
            DD_CHECK(links->putUnlessLoop(link, before.board()));
        }
        for (const IssueRecord &record : IssueRecord::allOf(intent))
            transaction.addIssueRecord(record);
        if (const auto *again = std::get_if<SendBack>(&intent)) {
            DD_CHECK(checkAccess(session, Access::Person, "issue send-back"));
            writeSendBack(session, transaction, again->issue);
        }
        return {};
    }));
    DD_CHECK(transaction.commit());
    return effects;
}

QStringList relaysLeanedOn(Session &session, std::span<const Digest> written)
{
    const Projection &projection = session.projection();
    Events needed;
    for (const Digest &line : written)
        std::ranges::copy(unclearedDependencies(projection, *projection.log().find(line)),
                          std::back_inserter(needed));
    if (needed.empty())
        return {};
    std::vector<RelaySnapshot> snapshots;
    QStringList ids;
    for (const InboundRelay &relay : withImportsGathered(projection, relaysOf(session))) {
        if (std::ranges::find_first_of(relay.own, needed) != relay.own.end())
            ids << qs(snapshots.emplace_back(RelaySnapshot::of(projection, relay)).id());
    }
    if (!snapshots.empty())
        rememberSnapshots(session, snapshots);
    return ids;
}

/// A link may start in another project, and is then about its other end.
const std::string &ownIssueOf(const Intent &intent)
{
    const auto *link = std::get_if<LinkIssue>(&intent);
    return link && projectOf(link->issue) ? link->target : subjectOf(intent);
}

QString warningAbout(Session &session, std::span<const Intent> intents, const WriteEffects &effects)
{
    if (QString caveat = session.takeCaveat(); !caveat.isEmpty())
        return caveat;
    for (const Intent &intent : intents) {
        if (const auto notice = lostClaimNotice(session, ownIssueOf(intent)))
            return *notice;
    }
    if (!effects.newContributors.isEmpty())
        return Msg::tr("Nobody was called %1, so a new contributor now is. If that was a slip, use “issue "
                       "assign --remove”.")
            .arg(effects.newContributors.join(", "));
    if (effects.adoptsText)
        return Msg::tr("This replaced text that nobody had approved. Your version reaches the gatekeeper as "
                       "your own words.");
    return {};
}

WrittenIssue describeWrite(Session &session, std::span<const Intent> intents, const WriteEffects &effects)
{
    const SharedReader reader(session);
    const Intent &main = mainIntentOf(intents);
    WrittenIssue written{qs(ownIssueOf(main))};
    written.created = issuesCreatedBy(reader, intents);
    if (const auto *comment = std::get_if<AddComment>(&main))
        written.commentId = qs(comment->id);
    const Node *issue = reader.board().node(ownIssueOf(main));
    if (!issue || !isVisible(reader.board(), *issue))
        return written;
    written.issue = issueOf(reader, *issue);
    if (isPerson(session.role()))
        written.leansOn = relaysLeanedOn(session, effects.lines);
    written.warning = warningAbout(session, intents, effects);
    return written;
}

} // namespace

Result<WrittenIssue> submit(Session &session, std::vector<Intent> intents)
{
    if (intents.empty())
        return WrittenIssue();
    for (Intent &intent : intents)
        DD_CHECK(resolveForeignEnds(session, intent));
    DD_TRY(const WriteEffects effects, writeIntents(session, intents));

    return session.withEnough([&] { return describeWrite(session, intents, effects); });
}

Result<WrittenIssue> submit(Session &session, Intent intent)
{
    return submit(session, std::vector{std::move(intent)});
}

Result<WrittenIssue> submit(Session &session, const Plan &plan)
{
    QStringList members;
    for (const Member *member : session.projection().roster().members()) {
        if (!member->revoked)
            members << qs(member->name);
    }
    DD_TRY(Intents intents, intentsOf(plan, session.projection().shared().board(), members));
    return submit(session, std::move(intents));
}

Result<ChangedIssues> changeIssues(Session &session, const ChangeIssues &request)
{
    std::vector<Intent> intents;
    for (const std::string &ref : request.refs) {
        DD_CHECK(findIssue(session.projection().shared().board(), ref));
        if (request.lane)
            intents.emplace_back(MoveIssue{ref, *request.lane, Position::before(request.before)});
        if (request.tag)
            intents.emplace_back(TagIssue{ref, *request.tag});
        if (request.untag)
            intents.emplace_back(TagIssue{ref, *request.untag, true});
        if (request.assign)
            intents.emplace_back(AssignIssue{ref, *request.assign});
        if (request.unassign)
            intents.emplace_back(AssignIssue{ref, *request.unassign, true});
        if (request.goal)
            intents.emplace_back(SetGoal{ref, *request.goal});
        addFieldChanges(intents, ref, request.fields);
        if (request.close)
            intents.emplace_back(CloseIssue{ref});
        if (request.reopen)
            intents.emplace_back(ReopenIssue{ref});
    }
    DD_TRY(const WrittenIssue written, submit(session, std::move(intents)));
    return ChangedIssues{static_cast<int>(request.refs.size()), written.warning};
}

} // namespace dd
