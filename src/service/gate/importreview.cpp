#include "service/gate/importreview.h"

#include "base/text.h"
#include "board/memory.h"
#include "log/ids.h"

#include <map>
#include <numeric>

namespace dd {

const char *nameOf(ImportedAs what)
{
    return std::array{"open", "postponed", "finished", "notes", "changed"}.at(static_cast<std::size_t>(what));
}

ImportOutcomes::ImportOutcomes(const Projection &projection, std::span<const InboundRelay> parts)
    : m_projection(projection)
{
    if (const auto settings = std::ranges::find(parts, "", &InboundRelay::issue); settings != parts.end())
        std::ranges::copy_if(settings->own, std::back_inserter(m_rules),
                             [](const Event *line) { return line->action == Action::AddLaneRule; });
}

bool ImportOutcomes::hasRule(const Node &lane, std::string_view rule) const
{
    const Node *cleared = m_projection.cleared().board().node(lane.id);
    return (cleared && contains(cleared->rules, rule)) ||
           std::ranges::any_of(
               m_rules, [&](const Event *line) { return line->subject == lane.id && line->text == rule; });
}

ImportedAs ImportOutcomes::of(const InboundRelay &part) const
{
    const Board &board = m_projection.proposed().board();
    const ClearedView &cleared = m_projection.cleared();
    const Node &issue = *board.node(part.issue);
    // Its creation alone may have passed already, with something that rests on it.
    if (const Node *known = cleared.board().node(part.issue);
        known &&
        (cleared.isOrder(*known) || m_projection.imports().reviewOf(issue.created->digest()) != part.import))
        return ImportedAs::Changed;
    // Where adopting puts it, whatever others have done to it on the board.
    std::string_view place = issue.created->other;
    for (const Event *event : part.own)
        place = event->spec().ranked ? event->other : place;
    if (m_projection.clearance().lineTrustOf(issue.placed->digest()).trust >= Trust::Cleared)
        place = issue.placed->other;
    const Node *lane = board.node(place);
    if (!lane || lane->kind != NodeKind::Lane)
        return ImportedAs::Open;
    const Node *known = cleared.board().node(place);
    if (place == ClosedLaneId || hasRule(*lane, "done") ||
        (known ? isDoneLane(cleared.board(), *known)
               : lane->rules.empty() && lane->titled == lane->created && isDoneLane(board, *lane)))
        return ImportedAs::Finished;
    if (const Node *owner = board.nodes.at(lane->parent); owner && owner->title == MemoryTitle)
        return ImportedAs::Note;
    return hasRule(*lane, BacklogRule) ? ImportedAs::Postponed : ImportedAs::Open;
}

ImportTies::ImportTies(const Projection &projection, std::span<const InboundRelay> parts)
{
    const ImportOutcomes outcomes(projection, parts);
    const Board &cleared = projection.cleared().board();
    HashSet<std::string_view> open;
    for (const InboundRelay &part : parts) {
        const ImportedAs what = part.issue.empty() ? ImportedAs::Finished : outcomes.of(part);
        if (what == ImportedAs::Changed ? !isDone(cleared, *cleared.node(part.issue))
                                        : what <= ImportedAs::Postponed)
            open.insert(part.issue);
    }
    for (const InboundRelay &part : parts) {
        for (const IssueRecord &link : part.records) {
            if (link.value.empty() || !open.contains(link.issue) || !open.contains(link.other))
                continue;
            if (link.aspect == "blocks" || link.aspect == "parent-of")
                m_holds.insert(qs(link.issue), qs(link.other));
            if (link.aspect == "parent-of")
                m_holds.insert(qs(link.other), qs(link.issue));
        }
    }
}

QSet<QString> ImportTies::heldBy(const QSet<QString> &left) const
{
    QSet<QString> held;
    for (QStringList work = left.values(); !work.isEmpty();) {
        for (const QString &other : m_holds.values(work.takeLast())) {
            if (left.contains(other) || held.contains(other))
                continue;
            held << other;
            work << other;
        }
    }
    return held;
}

InboundRelay gatherImport(const Projection &projection, std::vector<InboundRelay> parts)
{
    // In the order of the file, which its events' ids have.
    std::ranges::sort(parts, {}, [](const InboundRelay &part) {
        return std::tuple(!part.issue.empty(), part.own.empty(), part.own.empty() ? "" : part.own.front()->id,
                          part.issue);
    });
    const ImportRun &review = *parts.front().import;
    InboundRelay all{.author = review.signer, .isSigned = true, .kind = RelayKind::Import, .import = &review};
    std::vector<bool> isTaken(projection.log().size());
    all.records.reserve(std::transform_reduce(parts.begin(), parts.end(), std::size_t(0), std::plus(),
                                              [](const InboundRelay &part) { return part.records.size(); }));
    for (const InboundRelay &part : parts) {
        for (const Event *line : part.lines) {
            if (isTaken[line->index])
                continue;
            isTaken[line->index] = true;
            all.lines.push_back(line);
            // Its new tags are in no part's own lines, and a rejection is to take them too.
            if (projection.imports().reviewOf(line->digest()) == &review)
                all.own.push_back(line);
        }
        std::ranges::copy(part.superseded, std::back_inserter(all.superseded));
        std::ranges::copy(part.records, std::back_inserter(all.records));
        all.obstacle = all.obstacle ? all.obstacle : part.obstacle;
        all.urgent = all.isPressing = all.urgent || part.urgent;
        all.time = std::max(all.time, part.time);
    }
    // Every excerpt has the records that name a lane or a label, so those are kept to few.
    const Board &board = projection.proposed().board();
    std::ranges::stable_partition(all.lines, [&](const Event *line) {
        const Node *node = board.node(line->node());
        return !node || node->kind != NodeKind::Issue;
    });
    if (parts.size() == (parts.front().issue.empty() ? 2 : 1))
        all.issue = parts.back().issue;
    all.parts = std::move(parts);
    return all;
}

std::vector<InboundRelay> withImportsGathered(const Projection &projection, std::vector<InboundRelay> relays)
{
    if (!projection.imports().hasReviews())
        return relays;
    std::vector<InboundRelay> single;
    std::map<Digest, std::vector<InboundRelay>> byImport;
    for (InboundRelay &relay : relays)
        (relay.import ? byImport[relay.import->record->digest()] : single).push_back(std::move(relay));
    for (auto &[import, parts] : byImport)
        single.push_back(gatherImport(projection, std::move(parts)));
    std::ranges::stable_sort(single, {}, &InboundRelay::time);
    return single;
}

bool restsOnOthers(const Projection &projection, const InboundRelay &part)
{
    return !std::ranges::all_of(
        part.lines, [&](const Event *line) { return projection.imports().reviewOf(line->digest()); });
}

ChosenOfImport chooseOfImport(const Projection &projection, std::vector<InboundRelay> parts,
                              const std::function<bool(const InboundRelay &)> &wants)
{
    HashSet<std::string_view> left;
    for (const InboundRelay &part : parts) {
        if (!wants(part))
            left.insert(part.issue);
    }
    if (left.contains(""))
        return {};
    ChosenOfImport chosen;
    QSet<QString> unwanted;
    for (const std::string_view id : left)
        unwanted << qs(id);
    const QSet<QString> held =
        left.empty() ? QSet<QString>() : ImportTies(projection, parts).heldBy(unwanted);
    for (const InboundRelay &part : parts) {
        if (held.isEmpty() || !held.contains(qs(part.issue)))
            continue;
        left.insert(part.issue);
        chosen.tied << qs(refOf(part.issue));
    }
    const auto staysUnknown = [&](std::string_view id) {
        return left.contains(id) && !projection.cleared().board().node(id);
    };
    for (InboundRelay &part : parts) {
        std::erase_if(part.records, [&](const IssueRecord &link) { return staysUnknown(link.other); });
        std::erase_if(part.lines, [&](const Event *line) { return staysUnknown(line->subject); });
    }
    std::erase_if(parts, [&](const InboundRelay &part) {
        return left.contains(part.issue) || (part.own.empty() && part.records.empty());
    });
    chosen.parts = std::move(parts);
    return chosen;
}

std::vector<std::string> ordersAmong(const Projection &projection, std::span<const InboundRelay> parts)
{
    const ImportOutcomes outcomes(projection, parts);
    std::vector<std::string> issues;
    for (const InboundRelay &part : parts) {
        if (!part.issue.empty() && outcomes.of(part) <= ImportedAs::Finished)
            issues.emplace_back(part.issue);
    }
    return issues;
}

} // namespace dd
