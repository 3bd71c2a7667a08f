#include "service/inbox/entries.h"

#include "base/text.h"
#include "intent/grouping.h"
#include "intent/showntext.h"
#include "service/alarms/alarms.h"
#include "service/view/sharedreader.h"
#include "trust/questions.h"

namespace dd {

namespace {

/// Fills an entry in from its item's subject. It reads no relay's text, so that a long list stays quick.
class EntryWriter
{
public:
    EntryWriter(Session &session, InboxEntry &entry)
        : m_session(session), m_projection(session.projection()), m_entry(entry)
    {
    }

    void operator()(const InboundRelay *relay) const
    {
        m_entry.isSigned = relay->author != nullptr;
        m_entry.authors << (relay->author ? qs(relay->author->name)
                            : relay->own.empty()
                                ? Msg::tr("an unknown key")
                                : SharedReader(m_session).provenanceOf(*relay->own.back()).author);
        if (relay->import) {
            m_entry.isWholeImport = true;
            m_entry.issues =
                static_cast<int>(std::ssize(relay->parts)) - (relay->parts.front().issue.empty() ? 1 : 0);
            m_entry.title =
                Msg::tr("%n issue(s) from %1", nullptr, m_entry.issues).arg(qs(relay->import->file));
            return;
        }
        setIssue(relay->issue);
        if (!m_projection.cleared().board().node(relay->issue)) {
            for (const Event *event : relay->lines) {
                if (event->subject == relay->issue &&
                    (event->action == Action::AddIssue || event->action == Action::EditTitle))
                    m_entry.title = qs(event->text);
            }
        }
        if (const Event *question =
                relay->kind == RelayKind::Question ? lastQuestionAmong(m_projection, relay->lines) : nullptr)
            m_entry.question = shortened(qs(question->text.substr(0, question->text.find('\n'))), 200);
        if (!relay->mandate)
            return;
        m_entry.isOfPlan = true;
        HashSet<std::string_view> orders;
        for (const Piece &result : relay->results) {
            orders.insert(result.issue);
            if (const Member *agent = m_projection.roster().authorOf(*result.record))
                m_entry.authors << qs(agent->name);
        }
        m_entry.authors.removeDuplicates();
        setSeveral(orders.size());
    }

    void operator()(const std::vector<Draft> *drafts) const
    {
        const Member *gatekeeper = m_projection.roster().find(drafts->front().author);
        m_entry.authors << (gatekeeper ? qs(gatekeeper->name) : Msg::tr("an unknown key"));
        const std::vector<std::string> issues = issuesOf(*drafts);
        if (issues.empty()) {
            m_entry.title = qs(gistOf(drafts->front().intent));
            return;
        }
        const Node *known = findIssue(m_projection.cleared().board(), issues.front()).value_or(nullptr);
        setIssue(known ? known->id : issues.front());
        for (const Draft &draft : *drafts) {
            if (const auto *goal = std::get_if<SetGoal>(&draft.intent); goal && m_entry.goal.isEmpty())
                m_entry.goal = qs(goal->name);
            if (subjectOf(draft.intent) != issues.front())
                continue;
            for (const auto &[part, text] : shownText(draft.intent)) {
                if (part == ShownText::Title && !text.empty())
                    m_entry.title = qs(text);
            }
        }
        setSeveral(issues.size());
    }

    void operator()(const Mismatch *mismatch) const { setIssue(mismatch->issue); }

    void operator()(const Claim *claim) const
    {
        m_entry.authors << ClaimBook::of(m_session).nameOf(*claim);
        setIssue(claim->issue);
    }

    void operator()(const Mandate *mandate) const
    {
        setIssue(mandate->issues.front());
        setSeveral(mandate->issues.size());
    }

    void operator()(const Member &request) const
    {
        m_entry.authors << qs(request.name);
        m_entry.title = Msg::tr("%1 asks to join").arg(qs(request.name));
    }

private:
    void setIssue(std::string_view id) const
    {
        if (id.empty()) {
            m_entry.title = Msg::tr("Boards, lanes and labels");
            return;
        }
        m_entry.issue = qs(refOf(id));
        m_entry.issues = 1;
        for (const Board *board : {&m_projection.cleared().board(), &m_projection.proposed().board()}) {
            if (const Node *issue = board->node(id)) {
                m_entry.title = qs(issue->title);
                if (const Label *goal = goalOf(*board, *issue))
                    m_entry.goal = qs(goal->name);
                return;
            }
        }
    }

    void setSeveral(std::size_t issues) const
    {
        m_entry.issues = static_cast<int>(issues);
        if (issues < 2)
            return;
        m_entry.issue.clear();
        if (!m_entry.goal.isEmpty()) {
            //: %1 is the name of a plan's goal.
            m_entry.title = Msg::tr("%1: %n order(s)", nullptr, m_entry.issues).arg(m_entry.goal);
            return;
        }
        //: %1 is the title of a plan's first order, and %2 how many others it has.
        m_entry.title =
            Msg::tr("%1, and %2 more").arg(shortened(m_entry.title, 80), QString::number(issues - 1));
    }

    Session &m_session;
    const Projection &m_projection;
    InboxEntry &m_entry;
};

} // namespace

InboxEntry entryOf(Session &session, const InboxItem &item)
{
    InboxEntry entry{.key = qs(item.key),
                     .kind = item.kind,
                     .time = item.time,
                     .snoozedUntil = item.snoozedUntil,
                     .urgent = item.urgent,
                     .holdsUpWork = item.holdsUpWork};
    std::visit(EntryWriter(session, entry), item.subject);
    return entry;
}

InboxEntry entryOf(const Alarm &alarm)
{
    return {.key = "alarm " + qs(alarm.id), .kind = ItemKind::Alarm, .title = alarm.message};
}

bool isKeyOfAlarm(const QString &key)
{
    return key.startsWith("alarm ");
}

std::vector<InboxEntry> listInbox(Session &session)
{
    std::vector<InboxEntry> entries;
    for (const Alarm &alarm : openAlarms(session))
        entries.push_back(entryOf(alarm));
    const std::vector<InboxItem> &items = InboxItems::of(session).all();
    entries.reserve(entries.size() + items.size());
    for (const InboxItem &item : items)
        entries.push_back(entryOf(session, item));
    std::ranges::stable_sort(entries, {}, &InboxEntry::place);
    return entries;
}

} // namespace dd
