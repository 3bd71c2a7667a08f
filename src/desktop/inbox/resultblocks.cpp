#include "desktop/inbox/resultblocks.h"

#include "base/text.h"
#include "board/criteria.h"
#include "desktop/inbox/commonblocks.h"
#include "desktop/text/format.h"

namespace dd {

namespace {

QString claimOf(const ShownOrder &order)
{
    if (order.criteria.isEmpty())
        return Msg::tr("The order has no criteria");
    const Progress claimed =
        order.result.value_or(Progress()).upTo(static_cast<std::size_t>(order.criteria.size()));
    //: The agent says that it has met so many. Nothing has checked that.
    return Msg::tr("Claims %1 of %2 criteria").arg(claimed.met.size()).arg(order.criteria.size());
}

PageBlock outcomeOf(const InboxPage &page, const ShownOrder &order)
{
    const Progress::State state = order.result.value_or(Progress()).state;
    const bool isDoubted = !page.doubtsAbout(order).isEmpty();
    return {.kind = Block::Outcome,
            .tone = state != Progress::Done ? Block::Danger
                    : isDoubted             ? Block::Warning
                                            : Block::Good,
            .icon = state != Progress::Done ? "close"
                    : isDoubted             ? "alert"
                                            : "check",
            .label = Format::progress(nameOf(state))};
}

void writeClaim(BlockWriter &out, const InboxPage &page, const ShownOrder &order)
{
    PageBlock outcome = outcomeOf(page, order);
    QStringList details{order.agent, claimOf(order), order.usage.words()};
    details.removeAll(QString());
    outcome.detail = details.join(" · ");
    // It is a part of the key, so that a new claim has not been read.
    outcome.target = order.resultKey;
    out.add(outcome);
    const Progress result = order.result.value_or(Progress());
    for (int number = 1; const QString &criterion : order.criteria)
        out.add({.kind = Block::Criterion,
                 .tone = contains(result.met, number++) ? Block::Good : Block::Neutral,
                 .text = criterion,
                 .target = order.resultKey});
    // Those blocks say all of it, unless it claims criteria that the order does not have.
    for (const ShownChange &change : page.relay.changes) {
        if (change.key == order.resultKey &&
            result == result.upTo(static_cast<std::size_t>(order.criteria.size())))
            out.markShown(change);
    }
}

PagePart partOfOrder(BlockWriter &out, const InboxPage &page, const QString &ref)
{
    const Relay &relay = page.relay;
    const OrderEvidence evidence = valueOr(page.orders, ref);
    const bool hasCode = !std::ranges::all_of(evidence.commits, &CommitInfo::ambiguous);
    bool saysDone = false;
    QStringList agents;
    for (const ShownOrder &order : relay.orders) {
        if (order.ref == ref) {
            writeClaim(out, page, order);
            agents << order.agent;
            saysDone = saysDone || order.result.value_or(Progress()).state == Progress::Done;
        }
    }
    if (saysDone && !hasCode)
        out.note(Block::Warning, "branch",
                 Msg::tr("It says done, but no commit names this order. If the work is code, it has not been "
                         "pushed to a linked repository, or not fetched yet."));
    writeCommits(out, evidence.commits);
    if (hasCode)
        out.add({.kind = Block::Size});
    const auto isOwn = [&](const ShownChange &change) {
        return change.issue == ref || relay.issues.size() == 1;
    };
    if (std::ranges::any_of(relay.changes,
                            [&](const ShownChange &change) { return isOwn(change) && isProse(change); }))
        out.label(Msg::tr("The agent's note"));
    for (const ShownChange &change : relay.changes) {
        if (!isOwn(change) || change.what != "Comment")
            continue;
        PageBlock note = out.blockOf(change);
        if (change.by.isEmpty() || agents.contains(change.by))
            note.label.clear();
        out.markShown(change);
        out.add(note);
    }
    writeRest(out, relay, Msg::tr("Also passes to the gatekeeper"), isOwn);
    if (relay.issues.size() == 1)
        writeClosingRemark(out, relay);
    out.background(Msg::tr("What was asked"), withoutCriteria(evidence.description.toStdString()));
    if (hasCode)
        out.add({.kind = Block::Files, .mustBeRead = false});
    return {ref, evidence.title, hasCode ? evidence.id : QString(), out.take()};
}

void writeOverview(BlockWriter &out, const InboxPage &page)
{
    const Relay &relay = page.relay;
    Usage total;
    for (const ShownOrder &order : relay.orders)
        total += order.usage;
    out.label(Msg::tr("%n order(s)", nullptr, static_cast<int>(relay.issues.size())), total.wordsAsSum());
    for (const ShownOrder &order : relay.orders) {
        PageBlock row = outcomeOf(page, order);
        const std::vector<CommitInfo> commits = valueOr(page.orders, order.ref).commits;
        row.kind = Block::Link;
        row.text = order.title;
        row.detail =
            QStringList{order.agent, claimOf(order),
                        commits.empty() ? Msg::tr("No commits")
                                        : Msg::tr("%n commit(s)", nullptr, static_cast<int>(commits.size()))}
                .join(" · ");
        row.target = order.ref;
        row.verbs = {{Verb::ShowOrder}};
        // The order's own part says all of it again.
        row.mustBeRead = false;
        out.add(row);
    }
    writeRest(out, relay, Msg::tr("Also passes to the gatekeeper"),
              [&](const ShownChange &change) { return !relay.issues.contains(change.issue); });
    writeClosingRemark(out, relay);
}

} // namespace

std::vector<PagePart> partsOfResults(BlockWriter &out, const InboxPage &page)
{
    const Relay &relay = page.relay;
    writeAdvice(out, page);
    if (relay.plan)
        out.note(page.entry.holdsUpWork ? Block::Warning : Block::Info,
                 page.entry.holdsUpWork ? "pause" : "play", relay.plan->summary);
    std::vector<PagePart> parts;
    if (relay.issues.size() > 1) {
        writeOverview(out, page);
        parts.push_back({.title = Msg::tr("Overview"), .blocks = out.take()});
    }
    for (const QString &ref : relay.issues) {
        out.setScope(page.entry.key + ref);
        parts.push_back(partOfOrder(out, page, ref));
    }
    return parts;
}

} // namespace dd
