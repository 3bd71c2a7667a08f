#include "service/issues/undoing.h"

#include "base/invisible.h"
#include "base/text.h"
#include "board/replay.h"
#include "board/structure.h"
#include "log/rank.h"
#include "reading/changes.h"
#include "service/view/fieldhistory.h"
#include "service/view/sharedreader.h"
#include "service/write/transaction.h"

namespace dd {

namespace {

class UndoPlanner
{
public:
    UndoPlanner(const SharedReader &view, const Board &before, Planner &planner)
        : m_view(view), m_before(before), m_now(planner.board()), m_planner(planner)
    {
    }

    Result<> undo(const Event &event)
    {
        using enum Action;
        const Node *was = m_before.node(event.node());
        const Node *node = m_now.node(event.node());
        const JsonWriter subject = JsonWriter().text("id", event.subject);
        if (event.action == AddIssue || event.action == AddLane || event.action == AddBoard)
            return node && !node->deleted ? deleteOwn(*node) : Result<>();
        // What was created in the same write goes as a whole.
        if (!event.node().empty() && (!was || !node))
            return {};
        switch (event.action) {
        case EditTitle:
            return node->titled == &event ? restore(event.action, subject, "name", was->titled) : Result<>();
        case EditDescription:
            return node->described == &event ? restore(event.action, subject, "md", was->described)
                                             : Result<>();
        case MoveNode:
        case CloseIssue:
        case ReopenIssue:
            return parentOf(m_now, *node).id == event.other ? moveBack(*node, *was) : Result<>();
        case AddIssueTag:
        case RemoveIssueTag: return relabel(event, *was, AddIssueTag, RemoveIssueTag);
        case AddAssignee:
        case RemoveAssignee: return relabel(event, *was, AddAssignee, RemoveAssignee);
        case AddIssueGoal:
        case RemoveIssueGoal: return relabel(event, *was, AddIssueGoal, RemoveIssueGoal);
        case AddLaneRule:
        case RemoveLaneRule:
            m_written += contains(was->rules, event.text) != contains(node->rules, event.text) ? 1 : 0;
            return planLaneRule(m_planner, *node, event.text, contains(was->rules, event.text));
        case AddComment:
        case AddAttachment:
            return write(event.action == AddComment ? DeleteComment : DeleteAttachment,
                         JsonWriter(subject).text("issue", event.other));
        case EditComment:
        case DeleteComment: {
            const Remark *comment = m_before.comments.find(event.subject);
            return comment ? restore(EditComment, JsonWriter(subject).text("issue", event.other), "md",
                                     comment->written)
                           : Result<>();
        }
        case CreateGoal: return write(TombstoneGoal, subject);
        case RenameGoal:
        case TombstoneTag: {
            const Label *label =
                (event.action == RenameGoal ? m_before.goals : m_before.tags).find(event.subject);
            return label ? restore(event.action == RenameGoal ? RenameGoal : RestoreTag, subject, "name",
                                   label->named)
                         : Result<>();
        }
        case EditGoalDescription:
            return restore(event.action, subject, "md",
                           m_before.goals.find(event.subject) ? m_before.goals.find(event.subject)->described
                                                              : nullptr);
        case DeleteNode:
        case TombstoneGoal:
        case DeleteAttachment: return fail(ErrorCode::CannotUndo, Msg::tr("A deletion cannot be undone."));
        default: return {};
        }
    }

    int written() const { return m_written; }

private:
    Result<> write(Action action, const JsonWriter &payload)
    {
        m_planner.add(action, payload);
        ++m_written;
        return {};
    }

    Result<> restore(Action action, JsonWriter payload, const char *key, const Event *words)
    {
        // Written again by a person, an agent's words would pass the gate unread.
        if (words && !words->text.empty() && isPerson(m_view.session().role()) &&
            m_view.trustOf(*words) < Trust::Cleared)
            return fail(ErrorCode::CannotUndo,
                        Msg::tr("That would put your name to text that nobody has approved."),
                        Msg::tr("The issue's history has it, if you want to copy it back."));
        return write(action, payload.text(key, words ? words->text : ""));
    }

    Result<> deleteOwn(const Node &node)
    {
        const auto isOthers = [&](const Event *event) {
            return event->node() == node.id && event->line.source->actor != m_planner.actor().id;
        };
        const Nodes lanes = node.kind == NodeKind::Board ? lanesOf(m_now, node) : Nodes{&node};
        if (std::ranges::any_of(m_view.session().projection().log().events(), isOthers) ||
            std::ranges::any_of(lanes, [&](const Node *lane) { return !issuesIn(m_now, *lane).empty(); }))
            return fail(ErrorCode::CannotUndo,
                        Msg::tr("“%1” has been used since, so it stays.").arg(shortened(qs(node.title), 60)));
        return write(Action::DeleteNode, JsonWriter().text("id", node.id));
    }

    Result<> moveBack(const Node &node, const Node &was)
    {
        const Node *parent = m_now.node(parentOf(m_before, was).id);
        if (!parent || !isVisible(m_now, *parent))
            return fail(ErrorCode::CannotUndo, Msg::tr("The lane that it came from is gone."));
        ++m_written;
        if (!isRank(was.rank))
            return m_planner.move(node, *parent);
        const Action action = parent->id == ClosedLaneId ? Action::CloseIssue
                              : isClosed(m_now, node)    ? Action::ReopenIssue
                                                         : Action::MoveNode;
        m_planner.add(action,
                      JsonWriter().text("id", node.id).text("parent", parent->id).text("rank", was.rank));
        return {};
    }

    Result<> relabel(const Event &event, const Node &was, Action add, Action remove)
    {
        const bool had =
            std::ranges::count(labelsOn(m_before, was, event.spec().other), event.other, &Label::id) > 0;
        return had == (event.action == add)
                   ? Result<>()
                   : write(had ? add : remove,
                           JsonWriter().text("id", event.subject).text(event.spec().otherKey, event.other));
    }

    const SharedReader &m_view;
    const Board &m_before, &m_now;
    Planner &m_planner;
    int m_written = 0;
};

/// The record that puts back what one changed. Nothing for a field that has been changed again since.
std::optional<IssueRecord> oppositeOf(const SharedReader &view, const IssueRecord &change)
{
    if (auto link = change.link()) {
        link->removed = !link->removed;
        return IssueRecord::of(*link);
    }
    std::vector<FieldChange> history = fieldHistory(view, change.issue);
    std::erase_if(history, [&](const FieldChange &other) {
        return other.isExcluded || nameOf(other.field.name) != change.aspect;
    });
    const auto undone = std::ranges::find(history, change.record->digest(), &FieldChange::digest);
    if (undone == history.end() || history.back().field.value != undone->field.value)
        return std::nullopt;
    FieldValue before = undone->field;
    before.value = undone == history.begin() ? "" : std::prev(undone)->field.value;
    return IssueRecord::of(before);
}

QString inWords(const Events &events, const std::vector<IssueRecord> &records, const Board &board)
{
    QStringList changes;
    const auto add = [&](std::string_view node, const Change &change) {
        const Node *issue = board.node(node);
        const QString text =
            change.text.isEmpty() ? "" : " “" + shortened(change.text.simplified(), 40) + "”";
        changes << (issue && issue->kind == NodeKind::Issue ? qs(refOf(node)) + " · " : "") + change.what +
                       text;
    };
    for (const Event *event : events) {
        // These only prepare the change that follows them.
        if (!contains(std::array{Action::CreateContributor, Action::CreateTag, Action::Rebalance},
                      event->action))
            add(event->node(), describeWithSubject(*event, board));
    }
    for (const IssueRecord &record : records)
        add(record.issue, describeIssueRecord(record, board));
    return revealed(changes.mid(0, 2).join("; ") + (changes.size() > 2 ? "; …" : ""));
}

} // namespace

WriteWatch::WriteWatch(Session &session)
    : m_session(session), m_events(session.store().journal().count(SourceKind::Events)),
      m_records(session.store().journal().count(SourceKind::Records)),
      m_erasures(session.store().journal().erasures())
{
}

QStringList WriteWatch::written() const
{
    const Journal &journal = m_session.store().journal();
    const auto since = [&](SourceKind kind, std::uint64_t count) {
        return journal.lines(kind).subspan(journal.positionAfter(kind, count));
    };
    QStringList hashes;
    if (journal.erasures() != m_erasures)
        return hashes;
    for (const Line &line : since(SourceKind::Events, m_events)) {
        if (line.number == 0 && line.source->actor == m_session.identity().actor.id)
            hashes << qs(toHex(*line.digest));
    }
    for (const Line &line : since(SourceKind::Records, m_records)) {
        const Record *record = m_session.projection().ledger().find(*line.digest);
        if (record && record->belongsToIssue() && record->key == m_session.identity().key)
            hashes << qs(toHex(record->digest()));
    }
    return hashes;
}

Result<Undone> undoLines(Session &session, const std::vector<std::string> &hashes)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    const Projection &projection = session.projection();
    HashSet<Digest> wanted;
    std::vector<IssueRecord> records;
    for (const std::string &hash : hashes) {
        const Digest digest = digestFromHex(hash).value_or(Digest());
        const Event *event = projection.log().find(digest);
        const Record *record = projection.ledger().find(digest);
        const auto change =
            record && record->key == session.identity().key ? IssueRecord::read(*record) : std::nullopt;
        if (!change && (!event || event->line.source->actor != session.identity().actor.id))
            return fail(ErrorCode::CannotUndo,
                        Msg::tr("“%1” is not the hash of a change of yours.").arg(shortened(qs(hash), 70)),
                        Remedy::ListHashes);
        wanted.insert(digest);
        if (change)
            records.push_back(*change);
    }
    Board before;
    Events undone;
    for (const Event *event : projection.shared().order().sequence()) {
        if (!projection.shared().hasApplied(*event))
            continue;
        if (wanted.contains(event->digest()))
            undone.push_back(event);
        else if (undone.empty())
            applyEvent(before, *event);
    }
    const QString what = inWords(undone, records, projection.shared().board());
    const SharedReader view(session);
    Planner planner = transaction.planner();
    UndoPlanner undoPlanner(view, before, planner);
    for (auto event = undone.rbegin(); event != undone.rend(); ++event)
        DD_CHECK(undoPlanner.undo(**event));
    transaction.seal();
    int written = undoPlanner.written();
    for (const IssueRecord &record : records) {
        if (const auto opposite = oppositeOf(view, record)) {
            transaction.addIssueRecord(*opposite);
            ++written;
        }
    }
    if (written == 0)
        return fail(ErrorCode::CannotUndo,
                    Msg::tr("It has been changed again since, so there is nothing to undo."));
    Undone reply{static_cast<int>(undone.size() + records.size()), what};
    DD_CHECK(transaction.commit());
    return reply;
}

} // namespace dd
