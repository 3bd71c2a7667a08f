#include "service/insight/moments.h"

#include "base/text.h"
#include "base/times.h"
#include "board/queries.h"
#include "reading/page.h"
#include "service/view/origins.h"
#include "service/view/timetravel.h"
#include "trust/lineweigher.h"

namespace dd {

namespace {

std::optional<Difference::Kind> differenceBetween(const Board &then, const Board &now, const Node &issue)
{
    const Node *was = then.node(issue.id);
    if (!was || !isVisible(then, *was))
        return isDone(now, issue) ? Difference::Finished : Difference::Filed;
    if (isDone(now, issue) != isDone(then, *was))
        return isDone(now, issue) ? Difference::Finished : Difference::Reopened;
    if (parentOf(now, issue).id != parentOf(then, *was).id)
        return Difference::Moved;
    if (issue.comments.size() != was->comments.size())
        return Difference::Commented;
    const auto same = [&](EntityKind kind) {
        return std::ranges::equal(labelsOn(now, issue, kind), labelsOn(then, *was, kind), {}, &Label::id,
                                  &Label::id);
    };
    return issue.titled == was->titled && issue.described == was->described && same(EntityKind::Tag) &&
                   same(EntityKind::Contributor) && same(EntityKind::Goal)
               ? std::nullopt
               : std::optional(Difference::Edited);
}

/// An import brings what happened at other times, which is no news if that was before `from`.
bool isOldNews(const SharedReader &reader, const Node &issue, Difference::Kind kind, std::int64_t from)
{
    if (!isImported(*issue.created))
        return false;
    if (kind == Difference::Filed)
        return localMomentOf(reader.timeOfCreation(*issue.created)) < from;
    const auto time = kind <= Difference::Moved ? importedTimeOfEntry(reader, issue) : std::nullopt;
    return time && localMomentOf(*time) < from;
}

} // namespace

const char *nameOf(Difference::Kind kind)
{
    return std::array{"finished", "reopened", "filed", "moved", "commented", "edited"}[kind];
}

Activity showActivity(Session &session)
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
    return {first, last, counts};
}

Result<std::vector<Difference>> compareMoments(Session &session, const CompareMoments &request)
{
    DD_TRY(const SharedReader earlier, viewAt(session, request.from, Moment::Compared));
    DD_TRY(const SharedReader later, viewAt(session, request.to));
    const Board &then = earlier.board();
    const Board &now = later.board();
    std::map<Difference::Kind, Nodes> changed;
    for (const Node *issue : issuesInBoardOrder(now, true)) {
        if (const auto kind = differenceBetween(then, now, *issue);
            kind && !isOldNews(later, *issue, *kind, earlier.now()))
            changed[*kind].push_back(issue);
    }
    std::vector<Difference> differences;
    for (const auto &[kind, issues] : changed) {
        Difference difference{kind, static_cast<int>(issues.size())};
        for (const Node *issue : Page{request.limit}.of(issues)) {
            const Node *was = then.node(issue->id);
            difference.issues.push_back({qs(issue->id), qs(refOf(issue->id)), qs(issue->title),
                                         qs(parentOf(now, *issue).title),
                                         was ? qs(parentOf(then, *was).title) : QString()});
        }
        if (!difference.issues.empty())
            differences.push_back(std::move(difference));
    }
    return differences;
}

} // namespace dd
