#include "desktop/inbox/pageverbs.h"

#include "desktop/inbox/inboxfilter.h"
#include "desktop/project/problem.h"

namespace dd {

namespace {

bool saysDone(const ShownOrder &order)
{
    return order.result && order.result->state == Progress::Done;
}

class VerbLister
{
    Q_DECLARE_TR_FUNCTIONS(Verbs)

public:
    VerbLister(const InboxPage &page, const Amendments &amendments)
        : m_page(page), m_relay(page.relay), m_amendments(amendments),
          m_main(page.flags().isEmpty() ? Verb::Primary : Verb::Plain)
    {
    }

    QList<VerbValue> list(const QString &order, bool isOwner) const
    {
        switch (m_page.entry.kind) {
        case ItemKind::Alarm: return ofAlarm();
        case ItemKind::Question: return ofQuestion();
        case ItemKind::Result: return m_relay.issues.size() > 1 ? ofPlansResults(order) : ofResult();
        case ItemKind::Silence:
            return {{Verb::Approve, Verb::Primary, tr("Give it to another agent"),
                     tr("Takes the order from this agent, so that the next free one starts on it."), "A"},
                    {Verb::Keep, Verb::Plain, tr("Keep waiting"), tr("Asks again if it stays silent."), "R"}};
        case ItemKind::Stall:
            return {{Verb::StopPlan, Verb::Plain, tr("Stop the plan"),
                     tr("Its orders stay on the board, and each result will need you.")},
                    {Verb::ShowAgents, Verb::Plain, tr("Show the agents")}};
        case ItemKind::Join:
            if (!isOwner)
                return {};
            return {{Verb::Admit, m_main, tr("Let in…"), tr("Choose its name and its role."), "A"},
                    {Verb::Decline, Verb::Danger, tr("Decline…"), {}, "R"}};
        case ItemKind::Mismatch:
            return {{Verb::Approve, Verb::Plain, tr("Keep the board's")},
                    {Verb::Keep, Verb::Plain, tr("Keep the gatekeeper's")}};
        case ItemKind::Proposal:
            return withExtras({{Verb::Approve, m_main, passing(tr("Take the change")),
                                tr("The order changes, for the agents and the gatekeeper."), "A"},
                               {Verb::Reject, Verb::Danger, tr("Restore the order…"),
                                tr("The change comes off the board."), "R"}});
        default: return m_relay.import ? ofImport(*m_relay.import) : ofPlainRelay();
        }
    }

    static QList<VerbValue> ofSeveral(int covered, bool isImport)
    {
        QList<VerbValue> verbs;
        if (covered > 0)
            verbs = {{Verb::Approve, Verb::Primary, tr("Approve %1").arg(covered), {}, "A"},
                     {Verb::Reject, Verb::Danger, tr("Reject %1…").arg(covered), {}, "R"}};
        if (isImport)
            verbs << VerbValue{Verb::ShowEach, Verb::Plain, tr("List them one by one")};
        return verbs;
    }

private:
    /// The title of a verb that lets something through, which takes a reason if the auditors are against it.
    QString passing(const QString &title) const
    {
        //: %1 is the title of a button, such as Approve. The person goes against the auditors.
        return m_page.needsOverride() ? tr("%1 anyway…").arg(title) : title;
    }

    static VerbValue rejecting(Verb::Look look)
    {
        return {Verb::Reject, look, tr("Reject…"), tr("It does not pass, and comes off the board."), "R"};
    }

    QList<VerbValue> withExtras(QList<VerbValue> verbs) const
    {
        if (m_page.entry.kind != ItemKind::Plan &&
            std::ranges::any_of(m_relay.changes,
                                [](const ShownChange &change) { return !change.field.isEmpty(); }))
            verbs << VerbValue{Verb::Reword, Verb::InMenu, tr("Reword…"), {}, "E"};
        if (!m_relay.outbound && m_relay.subject && m_relay.subject->isOnBoard)
            verbs << VerbValue{Verb::Ask, Verb::InMenu, tr("Ask about it…"), {}, "Q"};
        return verbs;
    }

    QList<VerbValue> ofPlainRelay() const
    {
        const bool isAmended =
            !m_amendments.editsTo(m_relay).empty() || !m_amendments.droppedFrom(m_relay).isEmpty();
        const bool isBarred = std::ranges::any_of(m_relay.findings, [](const ShownFinding &finding) {
            return finding.kind == "registered-secret" || finding.kind == "reads-differently";
        });
        const bool isPossible = (isAmended || !isBarred) && m_amendments.droppedFrom(m_relay).size() <
                                                                std::max<qsizetype>(m_relay.issues.size(), 1);
        //: Let a text through the gate. Use another word than for Accept, which is for finished work.
        QList<VerbValue> verbs{{Verb::Approve, m_main, passing(tr("Approve")),
                                m_relay.outbound ? tr("The agents get it.") : tr("The gatekeeper gets it."),
                                "A", isPossible}};
        if (m_page.entry.kind == ItemKind::Plan || m_page.entry.kind == ItemKind::Order)
            verbs << VerbValue{
                Verb::Run, Verb::Plain,
                //: The agents then work through the whole plan, with no approval between its orders.
                tr("Approve and let it run…"),
                tr("The agents work through it, and you are asked once, at the end."), "L", isPossible};
        verbs << rejecting(Verb::Danger);
        return withExtras(verbs);
    }

    QList<VerbValue> ofImport(const ShownImport &import) const
    {
        int all = 0, unfinished = 0;
        const QSet<QString> tied = m_amendments.tiedIn(import);
        for (const ShownImport::Issue &issue : import.issues) {
            const bool waits = m_amendments.isDropped(issue.ref) || tied.contains(issue.id);
            all += waits ? 0 : 1;
            unfinished += waits || issue.what == ImportedAs::Finished ? 0 : 1;
        }
        //: Make imported issues orders. %1 is how many.
        const QString title =
            std::cmp_equal(all, import.issues.size()) ? tr("Adopt all") : tr("Adopt %1").arg(all);
        QList<VerbValue> verbs{{Verb::Approve, m_main, passing(title),
                                tr("The gatekeeper gets them, and agents may start."), "A",
                                all > 0 || import.issues.empty()}};
        if (unfinished > 0 && unfinished < all)
            verbs << VerbValue{Verb::AdoptOpen, Verb::Plain,
                               passing(tr("Adopt the %1 unfinished").arg(unfinished)),
                               tr("The finished ones stay on the board, and go on waiting here.")};
        return verbs << rejecting(Verb::Danger);
    }

    QList<VerbValue> ofQuestion() const
    {
        QList<VerbValue> verbs{{Verb::Answer, m_relay.choices.isEmpty() ? Verb::Primary : Verb::Plain,
                                m_relay.choices.isEmpty() ? tr("Answer…") : tr("Answer in words…"),
                                tr("Your answer wakes the agent."), "A"}};
        if (!m_page.isPassedOn)
            verbs << VerbValue{Verb::Approve, Verb::InMenu, passing(tr("Let the gatekeeper answer"))}
                  << rejecting(Verb::InMenu);
        return verbs;
    }

    QList<VerbValue> withOtherEndings(QList<VerbValue> verbs) const
    {
        return verbs << VerbValue{Verb::AcceptWithoutNote, Verb::InMenu,
                                  passing(tr("Accept without passing on the note"))}
                     << VerbValue{Verb::Approve, Verb::InMenu,
                                  passing(tr("Tell the gatekeeper, and leave it open"))}
                     << rejecting(Verb::InMenu);
    }

    static VerbValue requestingChanges(const ShownOrder &order, Verb::Look look)
    {
        return {Verb::RequestChanges, look, saysDone(order) ? tr("Request changes…") : tr("Send it back…"),
                tr("The order returns to its agent, with your words."), "B"};
    }

    Verb::Look lookOfAccepting() const
    {
        const auto isDoubted = [this](const ShownOrder &order) {
            return !m_page.doubtsAbout(order).isEmpty();
        };
        return std::ranges::any_of(m_relay.orders, isDoubted) ? Verb::Plain : m_main;
    }

    static QString meaningOfClosing() { return tr("The order is closed, and what waited for it can start."); }

    QList<VerbValue> ofResult() const
    {
        const ShownOrder &order = m_relay.orders.front();
        if (!saysDone(order))
            return withOtherEndings(
                {requestingChanges(order, Verb::Primary),
                 //: Close the order although its work was not done. It has nothing to do with Undo.
                 {Verb::Accept, Verb::Plain, passing(tr("Close it undone")), meaningOfClosing()}});
        return withOtherEndings(
            //: Agree that finished work is good. Use another word than for Approve, which lets a text
            //: through.
            {{Verb::Accept, lookOfAccepting(), passing(tr("Accept")),
              tr("The order is closed, and the gatekeeper gets the result and its note."), "A"},
             requestingChanges(order, Verb::Plain)});
    }

    QList<VerbValue> ofPlansResults(const QString &ref) const
    {
        QList<VerbValue> verbs;
        const bool anyDone = std::ranges::any_of(m_relay.orders, saysDone);
        if (const auto count = static_cast<int>(ordersToAccept(m_relay).size()); anyDone)
            verbs << VerbValue{
                Verb::Accept, lookOfAccepting(), passing(tr("Accept %n order(s)", nullptr, count)),
                tr("Those that say done are closed, and the gatekeeper gets their results and notes."), "A"};
        if (const auto order = std::ranges::find(m_relay.orders, ref, &ShownOrder::ref);
            order != m_relay.orders.end())
            verbs << requestingChanges(*order, saysDone(*order) ? Verb::Plain : Verb::Primary)
                  << VerbValue{Verb::AcceptOne, Verb::InMenu,
                               passing(saysDone(*order) ? tr("Accept only this order")
                                                        : tr("Close this order undone"))};
        return withOtherEndings(verbs);
    }

    QList<VerbValue> ofAlarm() const
    {
        const Alarm alarm = m_page.alarm.value_or(Alarm());
        QList<VerbValue> verbs;
        if (const QString remedy = Problem({.remedy = alarm.remedy}).action(); !remedy.isEmpty())
            verbs << VerbValue{Verb::Mend, Verb::Primary, remedy};
        if (!alarm.lines.empty() && alarm.remedy != Remedy::WriteOff)
            verbs << VerbValue{Verb::Quarantine, Verb::Plain, tr("Quarantine…"),
                               tr("Takes the changes behind it off the board.")};
        if (alarm.isDismissible())
            verbs << VerbValue{Verb::Dismiss, Verb::Plain, tr("Dismiss"),
                               tr("Stops showing it on this machine.")};
        return verbs;
    }

    const InboxPage &m_page;
    const Relay &m_relay;
    const Amendments &m_amendments;
    /// Nothing invites a click on what is flagged.
    Verb::Look m_main;
};

} // namespace

QStringList ordersToAccept(const Relay &relay)
{
    const bool anyDone = std::ranges::any_of(relay.orders, saysDone);
    QStringList refs;
    for (const ShownOrder &order : relay.orders) {
        if (saysDone(order) || !anyDone)
            refs << order.ref;
    }
    refs.removeDuplicates();
    return refs;
}

QList<VerbValue> verbsFor(const ChosenPages &chosen, const QString &order, const Amendments &amendments,
                          bool isOwner)
{
    if (chosen.among)
        return VerbLister::ofSeveral(static_cast<int>(chosen.covered().size()), chosen.key == ImportRowKey);
    if (chosen.pages.empty())
        return {};
    const InboxPage &page = *chosen.pages.front();
    QList<VerbValue> verbs = VerbLister(page, amendments).list(order, isOwner);
    if (page.flags().isEmpty())
        return verbs;
    // The key that reads on must not, by habit, let through what is flagged.
    for (VerbValue &verb : verbs) {
        if (contains(std::array{Verb::Approve, Verb::Accept}, static_cast<Verb::Id>(verb.id)))
            verb.key.clear();
    }
    return verbs;
}

} // namespace dd
