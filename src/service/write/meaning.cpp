#include "service/write/meaning.h"

#include "base/invisible.h"
#include "base/text.h"
#include "board/queries.h"
#include "service/session/relaycache.h"

namespace dd {

namespace {

/// What someone who chooses a thing by name takes it for. Nothing for an issue, which is chosen by its ref,
/// or for what the board lacks.
std::optional<QString> readingOf(const Board &board, const Reference &thing)
{
    const auto nameIn = [&](const Table<Label> &table) {
        const Label *label = table.find(thing.id);
        return label ? std::optional(qs(label->name)) : std::nullopt;
    };
    switch (thing.entity) {
    case EntityKind::Tag: return nameIn(board.tags);
    case EntityKind::Goal: return nameIn(board.goals);
    case EntityKind::Contributor: return nameIn(board.contributors);
    case EntityKind::Node: break;
    default: return std::nullopt;
    }
    const Node *node = board.node(thing.id);
    if (node && node->kind == NodeKind::Board)
        return qs(node->title);
    if (!node || node->kind != NodeKind::Lane || !isVisible(board, *node))
        return std::nullopt;
    QStringList rules;
    std::ranges::transform(node->rules, std::back_inserter(rules), qs);
    rules.sort();
    return qs(parentOf(board, *node).title) + " / " + qs(node->title) +
           (rules.isEmpty() ? "" : " (" + rules.join(", ") + u')');
}

/// Whether an event sets, on both boards, a part of how its subject reads.
bool restatesSubject(const Event &event)
{
    return event.spec().creates || event.spec().slot == Slot::Name || event.action == Action::AddLaneRule ||
           event.action == Action::RemoveLaneRule;
}

/// The unapproved creation for lack of which the gatekeeper cannot see a thing, or null.
const Event *whatIsLacking(const Projection &projection, const Reference &thing)
{
    const Board &shared = projection.shared().board();
    const Board &cleared = projection.cleared().board();
    const auto isUnapproved = [&](const Event *creation) {
        return creation && projection.clearance().lineTrustOf(creation->digest()).trust < Trust::Cleared;
    };
    if (thing.entity != EntityKind::Node) {
        const Event *creation = creationOf(shared, thing.entity, thing.id);
        return !creationOf(cleared, thing.entity, thing.id) && isUnapproved(creation) ? creation : nullptr;
    }
    const Node *theirs = cleared.node(thing.id);
    if (theirs && (theirs->deleted || isVisible(cleared, *theirs)))
        return nullptr;
    for (const Node *node = shared.node(thing.id); node; node = shared.nodes.at(node->parent)) {
        if (!cleared.node(node->id) && isUnapproved(node->created))
            return node->created;
        // It waits for the lane that it was created in, wherever it has been moved since.
        if (const Node *first = cleared.node(node->id) ? nullptr : shared.node(node->created->other);
            first && !cleared.node(first->id) && isUnapproved(first->created))
            return first->created;
    }
    return nullptr;
}

QString caveatAboutThing(Session &session, const Reference &thing)
{
    const Projection &projection = session.projection();
    if (const Event *lacking = whatIsLacking(projection, thing)) {
        const auto offersIt = [&](const InboundRelay &relay) { return contains(relay.lines, lacking); };
        if (std::ranges::any_of(relaysOf(session), offersIt))
            return projection.imports().reviewOf(lacking->digest())
                       ? Msg::tr("The gatekeeper will not see this until the import that it depends on is "
                                 "adopted.")
                       : Msg::tr(
                             "This depends on agents' work that nobody has approved, so the gatekeeper will "
                             "not see it until that is approved.");
        return Msg::
            tr("The gatekeeper will never see this, because it depends on “%1”, which cannot be approved.")
                .arg(revealed(shortened(qs(lacking->text), 60)));
    }
    const Node *ours =
        thing.entity == EntityKind::Node ? projection.shared().board().node(thing.id) : nullptr;
    const Node *theirs = ours ? projection.cleared().board().node(thing.id) : nullptr;
    if (!theirs || ours->deleted)
        return {};
    if (theirs->deleted)
        return Msg::tr("The gatekeeper will never see this, because “%1” is deleted on its board.")
            .arg(shortened(qs(theirs->title), 60));
    if (ours->kind == NodeKind::Issue && ours->title != theirs->title)
        return Msg::tr("The gatekeeper knows %1 as “%2”, where the board says “%3”.")
            .arg(qs(refOf(ours->id)), shortened(qs(theirs->title), 80),
                 revealed(shortened(qs(ours->title), 80)));
    return {};
}

std::array<Reference, 2> thingsNamedBy(const Event &event)
{
    return {{{event.spec().subject, event.subject}, {event.spec().other, event.other}}};
}

} // namespace

std::optional<TwoReadings> findTwoReadings(const Projection &projection, const Events &written)
{
    HashSet<std::string_view> restated;
    for (const Event *event : written) {
        if (restatesSubject(*event))
            restated.insert(event->subject);
    }
    for (const Event *event : written) {
        for (const Reference &thing : thingsNamedBy(*event)) {
            const auto ours = readingOf(projection.shared().board(), thing);
            const auto theirs = readingOf(projection.cleared().board(), thing);
            if (ours && theirs && ours != theirs && !restated.contains(thing.id))
                return TwoReadings{revealed(shortened(*ours, 120)), revealed(shortened(*theirs, 120))};
        }
    }
    return std::nullopt;
}

Result<> requireSameMeaning(const Projection &projection, const Events &written)
{
    if (const auto readings = findTwoReadings(projection, written))
        return fail(ErrorCode::ReadsDifferently,
                    Msg::tr("What the board calls “%1” is “%2” to the gatekeeper, so nothing was written.")
                        .arg(readings->shared, readings->cleared),
                    Remedy::DecideRelay);
    return {};
}

QString caveatAbout(Session &session, const Events &written, std::span<const IssueRecord> records)
{
    if (session.projection().cleared().stoppedAt())
        return Msg::tr("The gatekeeper's view has stopped, so it will not see this until the alarm about "
                       "that is dealt with.");
    std::vector<Reference> things;
    for (const Event *event : written)
        std::ranges::copy(thingsNamedBy(*event), std::back_inserter(things));
    for (const IssueRecord &record : records)
        things.insert(things.end(), {{EntityKind::Node, record.issue}, {EntityKind::Node, record.other}});
    for (const Reference &thing : things) {
        if (QString caveat = caveatAboutThing(session, thing); !caveat.isEmpty())
            return caveat;
    }
    return {};
}

} // namespace dd
