#include "trust/clearedview.h"

#include "base/text.h"
#include "board/memory.h"
#include "board/queries.h"
#include "trust/issuerecords.h"

namespace dd {

namespace {

bool namesOtherProject(const Record &record)
{
    // Most are spared the parsing: without an escape, the key stands in the line as it is.
    const std::string_view text = record.line.text;
    return record.kind == RecordKind::Link &&
           (text.find("Project") != std::string_view::npos || contains(text, '\\')) &&
           IssueRecord::read(record).value_or(IssueRecord()).isForeign();
}

} // namespace

void ClearedView::update()
{
    if (std::exchange(m_generation, m_clearance.generation()) != m_clearance.generation()) {
        m_position = 0;
        m_board = {};
        m_events.clear();
        m_issueRecords.clear();
        m_book = {};
        m_inBook = 0;
        m_eventsBeforeRecords.clear();
        m_orders = {};
        m_clearers.clear();
        m_recordClearers.clear();
        m_held.clear();
        m_heldSlots.clear();
    }
    m_clearers.resize(m_clearance.isProtected() ? m_log.size() : 0);
    m_stoppedAt = m_clearance.firstIncomplete();
    for (const Records &people = m_clearance.people(); m_position < people.size(); ++m_position) {
        const Record &record = *people[m_position];
        if (m_stoppedAt && !happensBefore(&record, m_stoppedAt))
            return;
        if (record.belongsToIssue() || record.kind == RecordKind::Result)
            apply(record, record.digest());
        else if (record.kind == RecordKind::Rank)
            takeRanks(record);
        else if (!record.vouches() && !m_clearance.exclusionOf(record.digest()))
            m_orders.takeDecision(record);
        if (!record.vouches() || std::ranges::any_of(record.covers, [this](const Digest &line) {
                return m_clearance.exclusionOf(line) != nullptr;
            }))
            continue;
        if (!record.isAssumed && !missingFrom(record).empty()) {
            m_stoppedAt = &record;
            return;
        }
        for (const Digest &digest : record.lines)
            apply(record, digest);
    }
}

const RecordBook &ClearedView::records() const
{
    while (m_inBook < m_issueRecords.size())
        m_book.take(*m_issueRecords[m_inBook++]);
    return m_book;
}

std::vector<Digest> ClearedView::missingFrom(const Record &record) const
{
    std::vector<Digest> missing;
    for (const Digest &digest : record.lines) {
        const Event *event = m_log.find(digest);
        if ((!event || !event->readable()) && !m_ledger.find(digest) && !m_clearance.exclusionOf(digest))
            missing.push_back(digest);
    }
    return missing;
}

void ClearedView::apply(const Record &record, const Digest &digest)
{
    if (m_clearance.exclusionOf(digest))
        return;
    if (const Event *event = m_log.find(digest); event && event->readable()) {
        if (!hasAppliedEvent(*event))
            applyOrHold(record, *event);
    } else if (const Record *named = m_ledger.find(digest); named && named->belongsToIssue() &&
                                                            !m_recordClearers.contains(digest) &&
                                                            !namesOtherProject(*named)) {
        m_issueRecords.push_back(named);
        m_eventsBeforeRecords.push_back(m_events.size());
        m_recordClearers.emplace(digest, &record);
    } else if (named && named->kind == RecordKind::Result &&
               m_recordClearers.emplace(digest, &record).second) {
        m_orders.takeResult(*named);
    }
}

/// A person may comment on an agent's issue before anyone approves it. Such a line waits, and applies
/// straight after the creation it waited for, unless a later line has set the same slot meanwhile.
void ClearedView::applyOrHold(const Record &record, const Event &first)
{
    for (Events work{&first}; !work.empty();) {
        const Event &event = *work.back();
        work.pop_back();
        const bool applied = !hasAppliedEvent(event) && applyToBoard(event);
        if (!applied) {
            if (const auto missing = missingReferences(m_board, event); !missing.empty()) {
                m_held[missing.front().id].push_back(&event);
                if (&event == &first)
                    m_heldSlots[event.slotKey()] = &event;
            }
            continue;
        }
        m_events.push_back(&event);
        m_clearers[event.index] = &record;
        if (m_held.empty())
            continue;
        if (&event == &first && !event.spec().creates)
            m_heldSlots.erase(event.slotKey());
        if (const auto held = m_held.find(event.subject); event.spec().creates && held != m_held.end()) {
            std::copy_if(
                held->second.rbegin(), held->second.rend(), std::back_inserter(work), [this](const Event *e) {
                    return e->spec().creates || e->slotKey() == 0 || valueOr(m_heldSlots, e->slotKey()) == e;
                });
            m_held.erase(held);
        }
    }
}

bool ClearedView::applyToBoard(const Event &event)
{
    // It counts even if the assignee is there already, so that a person can make a claim an assignment.
    if (event.action == Action::AddAssignee)
        m_orders.takeAssignment(event, m_clearance.lineTrustOf(event.digest()).author);
    const bool moves = event.action == Action::MoveNode || event.action == Action::ReopenIssue;
    const Node *issue = moves ? m_board.node(event.subject) : nullptr;
    const bool wasDone = issue && issue->kind == NodeKind::Issue && isDone(m_board, *issue);
    if (!applyEvent(m_board, event, Coverage::Partial))
        return false;
    if (wasDone && !isDone(m_board, *m_board.node(event.subject)))
        m_orders.takeReopening(event.subject);
    return true;
}

void ClearedView::takeRanks(const Record &record)
{
    const FlatJson body = record.body();
    const Index parent = m_board.nodes.indexOf(body.text("parent"));
    const auto ids = body.texts("issues");
    const auto ranks = body.texts("ranks");
    if (parent == NoIndex || ids.size() != ranks.size() || m_clearance.exclusionOf(record.digest()))
        return;
    m_board.nodes[parent].wasReranked = true;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (const Index child = m_board.nodes.indexOf(ids[i]);
            child != NoIndex && m_board.nodes[child].parent == parent)
            m_board.nodes[child].rank = m_ranks.emplace_back(ranks[i]);
    }
}

bool ClearedView::isOrder(const Node &issue) const
{
    if (issue.kind != NodeKind::Issue || !isVisible(m_board, issue) || isNote(m_board, issue))
        return false;
    const Record *record = m_clearance.lineTrustOf(issue.created->digest()).record;
    return (record && record->kind != RecordKind::Approve) || m_orders.of(issue.id).isAdopted;
}

const Record *ClearedView::decisionOn(const Digest &digest) const
{
    const Record *record = clearerOf(digest);
    while (record && record->part > 1 && m_ledger.find(record->prev))
        record = m_ledger.find(record->prev);
    return record;
}

const Record *ClearedView::clearerOf(const Digest &digest) const
{
    const Event *event = m_events.empty() ? nullptr : m_log.find(digest);
    return event && hasAppliedEvent(*event) ? m_clearers[event->index] : valueOr(m_recordClearers, digest);
}

LineTrust ClearedView::lineTrustOf(const Digest &digest) const
{
    return hasApplied(digest) ? m_clearance.lineTrustOf(digest) : LineTrust();
}

std::int64_t ClearedView::timeOf(const Digest &digest) const
{
    const Record *record = clearerOf(digest);
    return record ? record->time : 0;
}

} // namespace dd
