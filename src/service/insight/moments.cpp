#include "base/text.h"
#include "board/queries.h"
#include "service/operation/catalogue.h"
#include "service/view/timetravel.h"

#include <QJsonArray>

namespace dd {

namespace {

Reply showActivity(Session &session, const Args & /*none*/)
{
    constexpr std::int64_t Buckets = 120;
    const std::vector<std::int64_t> &times = session.projection().shared().times(session.now());
    // To the minute, so that asking again a moment later gives the same answer.
    const std::int64_t last = (session.now() / 60'000 + 1) * 60'000;
    // A project has no board before its first few events.
    const std::int64_t first = std::min(
        times.empty() ? last : times[std::min<std::size_t>(times.size() - 1, 9)] + 1, last - Buckets);
    std::vector<int> counts(Buckets);
    for (const std::int64_t time : times) {
        if (time < last)
            ++counts[static_cast<std::size_t>(std::max<std::int64_t>(time - first, 0) * Buckets /
                                              (last - first))];
    }
    QJsonArray buckets;
    std::ranges::copy(counts, std::back_inserter(buckets));
    return QJsonObject{{"from", isoTime(first)}, {"to", isoTime(last)}, {"counts", buckets}};
}

const char *differenceBetween(const Board &then, const Board &now, const Node &issue)
{
    const Node *was = then.node(issue.id);
    if (!was || !isVisible(then, *was))
        return isDone(now, issue) ? "finished" : "filed";
    if (isDone(now, issue) != isDone(then, *was))
        return isDone(now, issue) ? "finished" : "reopened";
    if (parentOf(now, issue).id != parentOf(then, *was).id)
        return "moved";
    if (issue.comments.size() != was->comments.size())
        return "commented";
    const auto same = [&](EntityKind kind) {
        return std::ranges::equal(labelsOn(now, issue, kind), labelsOn(then, *was, kind), {}, &Label::id,
                                  &Label::id);
    };
    return issue.titled == was->titled && issue.described == was->described && same(EntityKind::Tag) &&
                   same(EntityKind::Contributor) && same(EntityKind::Goal)
               ? nullptr
               : "edited";
}

Reply compareMoments(Session &session, const Args &args)
{
    DD_TRY(const SharedReader earlier, viewAt(session, args.value("from").toString(), Moment::Compared));
    DD_TRY(const SharedReader later, viewAt(session, args.value("to").toString()));
    const Board &then = earlier.board();
    const Board &now = later.board();
    std::map<std::string_view, Nodes> changed;
    for (const Node *issue : issuesInBoardOrder(now, true)) {
        if (const char *difference = differenceBetween(then, now, *issue))
            changed[difference].push_back(issue);
    }
    QJsonArray groups;
    for (const char *difference : {"finished", "reopened", "filed", "moved", "commented", "edited"}) {
        QJsonArray issues;
        for (const Page page(args, 200); const Node *issue : page.of(changed[difference])) {
            const Node *was = then.node(issue->id);
            issues << QJsonObject{{"id", qs(issue->id)},
                                  {"ref", qs(refOf(issue->id))},
                                  {"title", qs(issue->title)},
                                  {"lane", qs(parentOf(now, *issue).title)},
                                  {"was", was ? qs(parentOf(then, *was).title) : QString()}};
        }
        if (!issues.isEmpty())
            groups << QJsonObject{{"change", difference},
                                  {"count", static_cast<int>(changed[difference].size())},
                                  {"issues", issues}};
    }
    return groups;
}

} // namespace

Operations momentOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"activity",
         "Count events in 120 equal stretches of the project's life",
         Access::NotGatekeeper,
         {},
         showActivity},
        {"compare",
         "List the issues that differ between two moments",
         Access::NotGatekeeper,
         {{"from", Word, Required, "A date or time, or an age such as 3d"},
          {"to", Word, Positional, "A later one (default: now)"},
          {"limit", Number, Option, "At most so many of each kind (default: 200)"}},
         compareMoments},
    };
}

} // namespace dd
