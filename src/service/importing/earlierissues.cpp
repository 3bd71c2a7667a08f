#include "service/importing/earlierissues.h"

#include "trust/lineweigher.h"

namespace dd {

namespace {

void follow(EarlierIssue &issue, const Event &event)
{
    const bool isImports = isImported(event);
    if (event.spec().slot == Slot::Pair) {
        std::erase_if(issue.labels,
                      [&](const EarlierIssue::Labelling &label) { return label.id == event.other; });
        issue.labels.push_back({event.spec().other, event.other, isImports});
    } else if (!isImports) {
        issue.isDecidedHere =
            issue.isDecidedHere || event.action == Action::CloseIssue || event.action == Action::ReopenIssue;
    } else {
        if (event.spec().ranked)
            std::tie(issue.lane, issue.isDecidedHere) = std::pair(event.other, false);
        if (!event.spec().textKey.empty())
            (event.action == Action::EditDescription ? issue.description : issue.title) = event.text;
    }
}

} // namespace

std::vector<EarlierIssue> earlierIssuesOf(Session &session)
{
    const SharedView &view = session.projection().proposed();
    const SharedReader reader(session);
    std::vector<EarlierIssue> issues;
    HashMap<std::string_view, std::size_t> places;
    for (const Node &node : view.board().nodes) {
        if (node.kind != NodeKind::Issue)
            continue;
        const ImportOrigin *origin = originOf(reader, node);
        places[node.id] = issues.size();
        issues.push_back({&node, origin ? *origin : ImportOrigin()});
    }
    for (const Event *event : view.order().sequence()) {
        if (const auto place = places.find(event->subject);
            place != places.end() && event->spec().subject == EntityKind::Node && view.hasApplied(*event))
            follow(issues[place->second], *event);
    }
    return issues;
}

} // namespace dd
