#include "service/inbox/items.h"

#include "base/files.h"
#include "base/text.h"
#include "index/issueindex.h"
#include "intent/grouping.h"
#include "service/gate/relaysnapshot.h"
#include "service/mandates/watching.h"
#include "service/people/enrolment.h"

#include <set>

namespace dd {

namespace {

std::string shortHex(const Digest &digest)
{
    return toHex(std::span(digest).first(12));
}

std::uint64_t versionOf(const InboundRelay &relay)
{
    std::uint64_t sum = 0;
    for (const Event *event : relay.own)
        sum += checksumOf(bytesOf(event->digest()));
    for (const IssueRecord &change : relay.records)
        sum += checksumOf(bytesOf(change.record->digest()));
    for (const Piece &result : relay.results)
        sum += checksumOf(bytesOf(result.record->digest()));
    return sum;
}

ItemKind itemKindOf(RelayKind kind)
{
    using enum ItemKind;
    return std::array{Change, Import, Report, Proposal, Question, Result, Order, Plan}.at(
        static_cast<std::size_t>(kind));
}

InboxItem itemFor(Session &session, const InboundRelay &relay)
{
    InboxItem item{.kind = itemKindOf(relay.kind),
                   .urgent = relay.urgent,
                   .time = relay.time,
                   .version = versionOf(relay),
                   .subject = &relay};
    if (relay.import) {
        item.key = "import " + shortHex(relay.import->record->digest());
        return item;
    }
    if (relay.mandate) {
        const PlanState state = stateOfPlan(session, *relay.mandate);
        item.key = "results " + shortHex(relay.mandate->record->digest());
        item.holdsUpWork = state != PlanState::Running && state != PlanState::Finished;
        item.version += static_cast<std::uint64_t>(state);
        return item;
    }
    item.key.append(relay.results.empty() ? "in " : "result ")
        .append(relay.issue)
        .append(relay.author ? " " + shortHex(relay.author->key) : " ?" + std::string(relay.claimedActor));
    item.holdsUpWork = std::ranges::any_of(
        relay.results, [](const Piece &result) { return result.progress.state != Progress::Done; });
    return item;
}

InboxItem itemFor(const std::vector<Draft> &drafts)
{
    return {.key = "out " + shortHex(drafts.front().digest),
            .kind =
                kindOfDrafts(drafts) == RelayKind::Other ? ItemKind::Draft : itemKindOf(kindOfDrafts(drafts)),
            .time = drafts.back().time,
            .version = checksumOf(bytesOf(drafts.back().digest)),
            .subject = &drafts};
}

} // namespace

const InboxItems &InboxItems::of(Session &session, std::int64_t oldestMs)
{
    auto &items = session.memo<InboxItems>();
    const std::pair store(session.projection().version(), session.store().journal().size());
    if (const std::int64_t now = session.now();
        items.m_store != store || std::abs(now - items.m_gatheredAt) > oldestMs) {
        items.m_store = store;
        items.m_gatheredAt = now;
        items.gather(session);
    }
    return items;
}

void InboxItems::gather(Session &session)
{
    m_byKey.clear();
    m_items.clear();
    addRelays(session);
    addQuestionsPassedOn(session);
    addStalls(session);
    if (session.projection().clearance().isProtected()) {
        for (const Member &request : enrolmentRequests(session.projection()))
            m_items.push_back({.key = "join " + shortHex(request.key),
                               .kind = ItemKind::Join,
                               .time = request.record->time,
                               .version = checksumOf(bytesOf(request.record->digest())),
                               .subject = request});
    }
    m_byKey.reserve(m_items.size());
    for (const InboxItem &item : m_items)
        m_byKey.emplace(item.key, &item);
    applySnoozes(session);
}

void InboxItems::addRelays(Session &session)
{
    m_inbox = findInbox(session);
    m_unreadDrafts = isPerson(session.role()) ? 0 : std::ssize(outboundRelays(session));
    m_items.reserve(m_inbox.outbound.size() + m_inbox.inbound.size());
    for (const std::vector<Draft> &drafts : m_inbox.outbound)
        m_items.push_back(itemFor(drafts));
    for (const InboundRelay &relay : m_inbox.inbound)
        m_items.push_back(itemFor(session, relay));
    for (const Mismatch &mismatch : m_inbox.mismatches)
        m_items.push_back({.key = "mismatch " + shortHex(mismatch.digest()),
                           .kind = ItemKind::Mismatch,
                           .time = session.projection().clearance().people().back()->time,
                           .subject = &mismatch});
    for (const Claim *claim : m_inbox.silences)
        m_items.push_back({.key = "silence " + shortHex(claim->record->digest()),
                           .kind = ItemKind::Silence,
                           .holdsUpWork = true,
                           .time = ClaimBook::of(session).renewedAt(*claim),
                           .subject = claim});
}

void InboxItems::addQuestionsPassedOn(Session &session)
{
    const Projection &projection = session.projection();
    m_passedOn.clear();
    for (const auto &[seal, question] : ClaimBook::of(session).questionsWithGatekeeper()) {
        const Node *issue = projection.shared().board().node(question->other);
        const Member *author = projection.roster().authorOf(*seal);
        if (!issue || !author)
            continue;
        m_passedOn.push_back({.issue = issue->id,
                              .author = author,
                              .own = {question},
                              .lines = {question},
                              .attention = Attention::Question,
                              .isSigned = true,
                              .time = seal->time,
                              .kind = RelayKind::Question});
        m_items.push_back(itemFor(session, m_passedOn.back()));
        m_items.back().isPassedOn = true;
        m_items.back().key = "asked " + shortHex(question->digest());
    }
}

void InboxItems::addStalls(Session &session)
{
    const ClearedOrders &orders = session.projection().cleared().orders();
    std::set<const Mandate *> withResults;
    std::set<std::string_view> awaited;
    for (const InboundRelay &relay : m_inbox.inbound) {
        withResults.insert(relay.mandate);
        if (!relay.results.empty())
            awaited.insert(relay.issue);
    }
    for (const Mandate &mandate : orders.mandates()) {
        // Results say how their plan stands, and a later mandate has taken the place of an earlier.
        if (withResults.contains(&mandate) || !isRunning(session, mandate) ||
            std::ranges::any_of(mandate.issues,
                                [&](const std::string &id) { return awaited.contains(id); }) ||
            std::ranges::none_of(mandate.issues,
                                 [&](const std::string &id) { return orders.of(id).mandate == &mandate; }) ||
            stateOfPlan(session, mandate) != PlanState::Stalled)
            continue;
        m_items.push_back({.key = "stall " + shortHex(mandate.record->digest()),
                           .kind = ItemKind::Stall,
                           .holdsUpWork = true,
                           .time = mandate.record->time,
                           .subject = &mandate});
    }
}

void InboxItems::applySnoozes(Session &session)
{
    for (const Line &line : session.notes(SnoozedNote)) {
        const QJsonObject note = parseJsonObject(line.text);
        const InboxItem *item = find(note["key"].toString().toStdString());
        // Whatever has changed since it was snoozed is news.
        if (!item || note["version"] != QString::number(item->version))
            continue;
        const qint64 until = note["until"].toInteger();
        m_items[static_cast<std::size_t>(item - m_items.data())].snoozedUntil =
            until > m_gatheredAt ? until : 0;
    }
}

const InboxItem *InboxItems::find(const std::string &key) const
{
    return valueOr(m_byKey, std::string_view(key));
}

InboxCounts InboxItems::counts() const
{
    // Anyone on this machine may know how many drafts wait.
    InboxCounts counts{.relays = m_unreadDrafts - std::ssize(m_passedOn), .needsPerson = m_unreadDrafts};
    for (const InboxItem &item : m_items) {
        ++(item.kind == ItemKind::Join    ? counts.requests
           : item.kind == ItemKind::Stall ? counts.stalledPlans
                                          : counts.relays);
        counts.snoozed += item.snoozedUntil > 0 ? 1 : 0;
        counts.needsPerson += item.urgent && item.snoozedUntil == 0 ? 1 : 0;
    }
    return counts;
}

InboxCounts countInbox(Session &session)
{
    InboxCounts counts = InboxItems::of(session).counts();
    if (!session.index())
        return counts;
    const Projection &projection = session.projection();
    const bool isAnySnoozed = std::ranges::any_of(session.notes(SnoozedNote), [&](const Line &line) {
        return parseJsonObject(line.text)["until"].toInteger() > session.now();
    });
    projection.want(isAnySnoozed ? Wants::Waiting : Wants::Watched);
    // A mandate's results are one relay, so its orders are counted all or none.
    for (const Mandate &mandate : projection.cleared().orders().mandates())
        projection.wants()->things.insert(mandate.issues.begin(), mandate.issues.end());
    // An import counts once, whether its parts are in the excerpt or not.
    std::set<std::uint32_t> counted, urgent;
    for (const InboxItem &item : InboxItems::of(session).all()) {
        if (const auto *const *relay = std::get_if<const InboundRelay *>(&item.subject);
            relay && (*relay)->import) {
            counted.insert(tallyMarkOf(**relay) / 2);
            urgent.insert(tallyMarkOf(**relay));
        }
    }
    for (const Tally &rest : session.index()->talliesLeftOut()) {
        counts.relays += rest.relays + (rest.import != 0 && counted.insert(rest.import / 2).second ? 1 : 0);
        counts.needsPerson +=
            rest.urgent + (rest.import % 2 == 1 && urgent.insert(rest.import).second ? 1 : 0);
    }
    return counts;
}

std::uint32_t tallyMarkOf(const InboundRelay &part)
{
    const auto hash = static_cast<std::uint32_t>(checksumOf(bytesOf(part.import->record->digest())));
    return hash << 2U | 2U | (part.urgent ? 1U : 0U);
}

} // namespace dd
