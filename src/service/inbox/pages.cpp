#include "service/inbox/pages.h"

#include "base/text.h"
#include "reading/readiness.h"
#include "reading/terms.h"
#include "service/gate/planwords.h"
#include "service/inbox/giventerms.h"

namespace dd {

namespace {

bool isPlainlyApproved(ItemKind kind)
{
    using enum ItemKind;
    return contains(std::array{Order, Draft, Report, Change, Import}, kind);
}

class PageWriter
{
public:
    PageWriter(Session &session, const SharedReader &reader, RelayPresenter &presenter, InboxPage &page)
        : m_session(session), m_reader(reader), m_presenter(presenter), m_page(page)
    {
    }

    void operator()(const InboundRelay *relay) const
    {
        m_page.relay = m_presenter.present(*relay);
        addOrder(relay->issue, false);
        for (const Piece &result : relay->results)
            addOrder(result.issue, true);
        if (relay->kind == RelayKind::Proposal)
            m_page.given = givenTerms(m_reader.terms(), *relay);
        m_page.isPassedOn = relay->kind == RelayKind::Question && !relay->own.empty() &&
                            !m_session.projection().clearance().isUndecided(relay->own.back()->digest());
    }

    void operator()(const std::vector<Draft> *drafts) const
    {
        // A presenter tries each draft out on top of those before it, and these may be approved alone.
        RelayPresenter presenter(m_session);
        m_page.relay = presenter.present(*drafts);
        presenter.remember();
    }

    void operator()(const Mismatch *mismatch) const { m_page.relay = m_presenter.present(*mismatch); }

    void operator()(const Claim *claim) const
    {
        m_page.relay = m_presenter.present(*claim);
        addOrder(claim->issue, true);
    }

    void operator()(const Mandate *mandate) const
    {
        m_page.relay.plan = {PlanState::Stalled, describePlanState(m_session, *mandate, PlanState::Stalled),
                             mandate->until};
        for (const std::string &id : mandate->issues) {
            const Node *order = m_reader.terms().board().node(id);
            // Stopping an order that a later plan has taken over would stop that plan.
            if (!order || isDone(m_reader.terms().board(), *order) ||
                m_session.projection().cleared().orders().of(id).mandate != mandate)
                continue;
            m_page.relay.issues << qs(refOf(id));
            addOrder(id, false);
            m_page.orders[qs(refOf(id))].obstacle = obstacleTo(*order);
        }
    }

    void operator()(const Member &request) const
    {
        m_page.request = {.name = qs(request.name),
                          .key = qs(fingerprintOf(request.key)),
                          .role = request.role,
                          .isRequest = true,
                          .since = request.record->time};
        for (const Member *member : m_session.projection().roster().members()) {
            if (looksAlike(qs(request.name), qs(member->name)))
                m_page.relay.findings.push_back(
                    {"look-alike",
                     Msg::tr("Uses the name of %1, without their key").arg(qs(member->name)),
                     {},
                     true});
        }
    }

private:
    void addOrder(std::string_view id, bool withCommits) const
    {
        const Node *order = m_reader.terms().board().node(id);
        if (!order)
            return;
        OrderEvidence evidence{qs(order->id), qs(order->title), qs(order->description)};
        if (const Node *issue = withCommits ? m_reader.board().node(id) : nullptr) {
            std::vector<const CodeCommit *> commits = CommitBook::of(m_session).on(*issue);
            sortNewestFirst(commits);
            for (const CodeCommit *commit : commits)
                evidence.commits.push_back(commitInfoOf(*commit, issue));
        }
        m_page.orders[qs(refOf(id))] = std::move(evidence);
    }

    QString obstacleTo(const Node &order) const
    {
        const Reader &terms = m_reader.terms();
        if (const Nodes blockers = openBlockersOf(terms, order); !blockers.empty())
            return Msg::tr("Waits for “%1”.").arg(shortened(qs(blockers.front()->title), 80));
        if (terms.progressOf(order).value_or(Progress()).isResult())
            return Msg::tr("Has a result, and has been neither closed nor sent back.");
        if (!isWorkable(terms, order))
            return Msg::tr("Is in a backlog, or has open sub-issues.");
        QStringList names;
        for (const Label *assignee : reservedFor(terms, order))
            names << qs(assignee->name);
        return names.isEmpty()
                   ? Msg::tr("No agent has joined the project.")
                   : Msg::tr("Is assigned to %1, and no agent has that name.").arg(names.join(", "));
    }

    Session &m_session;
    const SharedReader &m_reader;
    RelayPresenter &m_presenter;
    InboxPage &m_page;
};

} // namespace

QStringList InboxPage::flags() const
{
    QStringList flags;
    for (const ShownFinding &finding : relay.findings) {
        if (finding.isAlarm && finding.kind != "mismatch")
            flags << finding.message;
    }
    for (const ShownVerdict &verdict : relay.verdicts) {
        if (verdict.verdict != "pass")
            flags << (verdict.verdict == "flag" ? Msg::tr("%1 flagged it") : Msg::tr("%1 blocked it"))
                         .arg(verdict.auditor);
    }
    if (relay.needsOverride)
        flags << Msg::tr("The auditors have not passed it");
    flags.removeDuplicates();
    return flags;
}

QStringList InboxPage::doubtsAbout(const ShownOrder &order) const
{
    if (!order.result || order.result->state != Progress::Done)
        return {};
    QStringList doubts;
    const auto evidence = orders.find(order.ref);
    if (evidence == orders.end() || std::ranges::all_of(evidence->second.commits, &CommitInfo::ambiguous))
        doubts << Msg::tr("Says done, with no commits");
    if (!order.result->meetsAll(static_cast<std::size_t>(order.criteria.size())))
        doubts << Msg::tr("Says done, without claiming every criterion");
    return doubts;
}

bool InboxPage::needsOverride() const
{
    return relay.needsOverride || std::ranges::count(relay.verdicts, "block", &ShownVerdict::verdict) > 0;
}

bool InboxPage::joinsOthers() const
{
    return isPlainlyApproved(entry.kind) && !entry.isWholeImport && flags().isEmpty();
}

std::vector<InboxPage> readPages(Session &session, const QStringList &keys,
                                 std::optional<std::size_t> together)
{
    const InboxItems &items = InboxItems::of(session, InboxItems::AnyAge);
    const SharedReader reader(session);
    RelayPresenter presenter(session);
    std::optional<std::vector<Alarm>> alarms;
    std::vector<InboxPage> pages;
    std::size_t joining = 0, flagged = 0;
    for (auto key = keys.begin();
         key != keys.end() && (!together || std::max(joining, flagged / 4) < *together); ++key) {
        if (const InboxItem *item = items.find(key->toStdString())) {
            InboxPage &page = pages.emplace_back(InboxPage{entryOf(session, *item)});
            if (together && !isPlainlyApproved(item->kind))
                continue;
            std::visit(PageWriter(session, reader, presenter, page), item->subject);
            ++(page.joinsOthers() ? joining : flagged);
        } else if (isKeyOfAlarm(*key)) {
            if (!alarms)
                alarms = openAlarms(session);
            const auto alarm =
                std::ranges::find(*alarms, *key, [](const Alarm &open) { return entryOf(open).key; });
            if (alarm != alarms->end())
                pages.push_back({.entry = entryOf(*alarm), .alarm = *alarm});
        }
    }
    presenter.remember();
    return pages;
}

} // namespace dd
