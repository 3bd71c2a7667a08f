#include "desktop/inbox/planblocks.h"

#include "base/text.h"
#include "desktop/inbox/commonblocks.h"

namespace dd {

namespace {

QString titleOfOrder(const Relay &relay, const ShownOrder &order, const Amendments &amendments)
{
    for (const ShownChange &change : Amendments::rewordable(relay, order.ref)) {
        if (change.field == "title")
            return amendments.wordingOf(change).value_or(order.title);
    }
    return order.title;
}

/// An order of the plan by its number, and any other by its ref.
QString nameIn(const Relay &relay, const QString &ref)
{
    const qsizetype place = relay.issues.indexOf(ref);
    return place < 0 ? ref : QString::number(place + 1);
}

QString placeOf(const Relay &relay, const ShownOrder &order, const Amendments &amendments)
{
    QStringList after, words;
    for (const QString &ref : order.after) {
        if (!amendments.isDropped(ref))
            after << nameIn(relay, ref);
    }
    if (!after.isEmpty())
        //: %1 is the numbers of the orders that must be done first, such as "1, 2".
        words << Msg::tr("After %1").arg(after.join(", "));
    if (!order.parent.isEmpty() && !amendments.isDropped(order.parent))
        words << Msg::tr("Part of %1").arg(nameIn(relay, order.parent));
    return words.join(" · ");
}

void writeOrder(BlockWriter &out, const Relay &relay, const ShownOrder &order, const Amendments &amendments)
{
    const auto isOwn = [&](const ShownChange &change) { return change.issue == order.ref; };
    PageBlock heading{.kind = Block::Heading,
                      .label = nameIn(relay, order.ref),
                      .text = titleOfOrder(relay, order, amendments),
                      .target = order.ref,
                      .isMuted = amendments.isDropped(order.ref)};
    if (heading.isMuted) {
        heading.detail = Msg::tr("Dropped. No agent gets anything of it.");
        //: Put a dropped order back into the plan.
        heading.verbs = {{Verb::Drop, Verb::Plain, Msg::tr("Keep")}};
    } else {
        heading.detail = placeOf(relay, order, amendments);
        if (!Amendments::rewordable(relay, order.ref).empty())
            heading.verbs << VerbValue{Verb::Reword, Verb::Plain, Msg::tr("Reword…")};
        //: Leave one order out of a plan.
        heading.verbs << VerbValue{Verb::Drop, Verb::Plain, Msg::tr("Drop")};
    }
    out.add(heading);
    for (const ShownChange &change : relay.changes) {
        if (!isOwn(change))
            continue;
        // The headings say which orders of the plan wait for which.
        const bool isArrow = std::ranges::any_of(relay.orders, [&](const ShownOrder &later) {
            return later.ref == change.blocks && later.after.contains(order.ref);
        });
        if (heading.isMuted || isArrow ||
            (isPlainTitle(out.blockOf(change), change) && change.text == heading.text))
            out.markShown(change);
    }
    QStringList lost;
    for (const QString &ref : heading.isMuted ? QStringList() : order.after) {
        if (amendments.isDropped(ref))
            lost << nameIn(relay, ref);
    }
    if (!lost.isEmpty())
        out.note(Block::Warning, "alert",
                 Msg::tr("This was to wait for %1, which is dropped, so it may start earlier.")
                     .arg(lost.join(", ")));
    writeProseFirst(out, relay, isOwn);
}

} // namespace

void writePlan(BlockWriter &out, const InboxPage &page, const Amendments &amendments)
{
    const Relay &relay = page.relay;
    writeAdvice(out, page);
    if (std::ranges::any_of(relay.orders, [](const ShownOrder &order) {
            return !order.after.isEmpty() || !order.parent.isEmpty();
        }))
        out.add({.kind = Block::Graph, .mustBeRead = false});
    out.changes(relay, [](const ShownChange &change) { return change.issue.isEmpty(); });
    for (const ShownOrder &order : relay.orders) {
        out.setScope(page.entry.key + order.ref);
        writeOrder(out, relay, order, amendments);
    }
    writeRest(out, relay, Msg::tr("Also in the plan"));
    writeClosingRemark(out, relay);
}

Graph graphOfPlan(const Relay &relay, const Amendments &amendments)
{
    Graph graph;
    QHash<QString, std::size_t> places;
    for (const ShownOrder &order : relay.orders) {
        if (places.contains(order.ref) || (relay.outbound && amendments.isDropped(order.ref)))
            continue;
        places.insert(order.ref, graph.nodes.size());
        GraphNode &node = graph.nodes.emplace_back(
            GraphNode{.id = order.ref,
                      .title = nameIn(relay, order.ref) + ". " + titleOfOrder(relay, order, amendments),
                      .holder = order.agent,
                      .criteria = static_cast<int>(order.criteria.size()),
                      // No arrow is drawn as a hold-up.
                      .running = true});
        if (order.result) {
            node.result = nameOf(order.result->state);
            node.met = static_cast<int>(order.result->met.size());
        }
    }
    for (const ShownOrder &order : relay.orders) {
        const auto link = [&](const QString &from, GraphEdge::Kind kind) {
            if (places.contains(from) && places.contains(order.ref) && from != order.ref)
                graph.edges.push_back({places[from], places[order.ref], kind});
        };
        for (const QString &blocker : order.after)
            link(blocker, GraphEdge::Blocks);
        link(order.parent, GraphEdge::ParentOf);
    }
    return graph;
}

} // namespace dd
