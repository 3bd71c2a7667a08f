#include "service/issues/issuepage.h"

#include "base/text.h"
#include "board/memory.h"
#include "board/mentions.h"
#include "reading/terms.h"

#include <set>

namespace dd {

namespace {

std::vector<IssuePart> differencesForGatekeeper(const SharedReader &reader, const Node &issue)
{
    const Board &cleared = reader.session().projection().cleared().board();
    const Node *theirs = cleared.node(issue.id);
    if (!theirs || !isVisible(cleared, *theirs))
        return {IssuePart::Whole};

    const Board &board = reader.board();
    const Clearance &clearance = reader.session().projection().clearance();
    const auto commentLines = [&](const Board &of, const Node &node) {
        std::vector<Digest> digests;
        for (const Index index : node.comments) {
            // A person has chosen to keep a settled one from the gatekeeper.
            if (!of.comments[index].deleted && !clearance.isSettled(of.comments[index].written->digest()))
                digests.push_back(of.comments[index].written->digest());
        }
        std::ranges::sort(digests);
        return digests;
    };
    const auto sorted = [](QStringList names) {
        names.sort();
        return names;
    };
    std::vector<IssuePart> parts;
    const auto compare = [&](IssuePart part, bool same) {
        if (!same)
            parts.push_back(part);
    };
    compare(IssuePart::Title, issue.title == theirs->title);
    compare(IssuePart::Description, issue.description == theirs->description);
    compare(IssuePart::Lane, parentOf(board, issue).id == parentOf(cleared, *theirs).id);
    compare(IssuePart::Tags, sorted(tagsOf(board, issue)) == sorted(tagsOf(cleared, *theirs)));
    compare(IssuePart::Assignees, sorted(assigneesOf(board, issue)) == sorted(assigneesOf(cleared, *theirs)));
    compare(IssuePart::Comments, commentLines(board, issue) == commentLines(cleared, *theirs));
    return parts;
}

std::vector<MentionedIssue> mentionsIn(const Board &board, const Node &issue)
{
    constexpr std::size_t MostLookedUp = 30;
    std::set<std::string_view> refs;
    forEachMentionIn(board, issue, [&](const Mention &mention) {
        if (mention.label.empty() && refs.size() < MostLookedUp)
            refs.insert(mention.ref);
    });
    std::vector<MentionedIssue> mentions;
    for (const std::string_view ref : refs) {
        if (const auto other = findIssue(board, ref))
            mentions.push_back({qs(ref), qs((*other)->title), qs(parentOf(board, **other).title)});
    }
    return mentions;
}

std::vector<Rejection> rejectionsOn(const Projection &projection, const Node &issue)
{
    Records exclusions;
    std::ranges::copy_if(projection.ledger().ofKind(RecordKind::Exclude), std::back_inserter(exclusions),
                         [&](const Record *record) {
                             return !record->lines.empty() &&
                                    projection.clearance().exclusionOf(record->lines.front()) == record &&
                                    record->body().text("issue") == issue.id &&
                                    !record->body().flag("incidental");
                         });
    std::ranges::sort(exclusions, happensBefore);
    std::vector<Rejection> rejections;
    for (const Record *record : exclusions) {
        const FlatJson body = record->body();
        rejections.push_back({qs(body.text("why")), qs(projection.roster().find(record->key)->name),
                              qs(body.text("about")), qs(body.text("reason")), record->time});
    }
    return rejections;
}

} // namespace

IssuePage pageOf(const SharedReader &reader, const Node &issue)
{
    const Projection &projection = reader.session().projection();
    IssuePage page{detailOf(reader, issue)};
    reader.markOwn(page.comments);
    page.laneId = qs(parentOf(reader.board(), issue).id);
    page.attachments = attachmentsOf(reader, issue);
    page.mentions = mentionsIn(reader.board(), issue);
    if (const ImportOrigin *origin = originOf(reader, issue))
        page.imported = *origin;
    page.awaitedLinks = linksStillAwaited(reader, issue);
    page.rejections = rejectionsOn(projection, issue);
    if (projection.clearance().isProtected() && !reader.moment())
        page.gatekeeperDiffers = differencesForGatekeeper(reader, issue);
    const Node *order = reader.orders() ? orderOf(reader, issue) : nullptr;
    if (const Mandate *mandate = order && !page.closed ? reader.orders()->runningMandateOn(*order) : nullptr)
        page.runningUntil = mandate->until;
    if (!reader.moment())
        page.usage = usageOn(reader.session(), issue.id);
    page.isAdoptable =
        reader.orders() && !order && !isDone(reader.board(), issue) && !isNote(reader.board(), issue);
    return page;
}

Result<IssuePage> showIssue(const SharedReader &reader, const std::string &ref)
{
    const Result<const Node *> issue = findIssue(reader.board(), ref);
    if (!issue && issue.error().code == ErrorCode::UnknownRef && contains(ref, '-'))
        return fail(ErrorCode::UnknownRef, issue.error().message,
                    Msg::tr("To find an imported issue by its old key, use “issue list --all --query KEY”."));
    DD_CHECK(issue);
    return pageOf(reader, **issue);
}

} // namespace dd
