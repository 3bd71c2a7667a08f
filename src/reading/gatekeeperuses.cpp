#include "reading/gatekeeperuses.h"

#include "base/text.h"
#include "intent/planning.h"
#include "intent/showntext.h"
#include "intent/storedform.h"
#include "reading/moment.h"

#include <set>

namespace dd {

namespace {

DraftSummary summaryOfDraft(const Draft &draft)
{
    return {qs(refOf(subjectOf(draft.intent))),
            qs(verbOf(draft.intent)),
            qs(gistOf(draft.intent)),
            draft.outcome,
            draft.time,
            draft.reason};
}

ArrivalFeed feedOf(const Gatekeeper &gatekeeper)
{
    const Reader &reader = gatekeeper.reader();
    ArrivalFeed feed;
    for (const Event *event : gatekeeper.clearedEvents()) {
        if (visibleIssueOf(reader, *event) && !gatekeeper.wrote(*event))
            feed.items.push_back(arrivalOf(reader, *event, reader.timeOfCreation(*event)));
    }
    for (const Draft &draft : gatekeeper.drafts(WhichDrafts::All)) {
        feed.lastOwnWrite = draft.time;
        if (draft.outcome == DraftOutcome::Waiting)
            continue;
        const Arrival decision{.kind = QStringLiteral("draft ") + nameOf(draft.outcome),
                               .issue = qs(refOf(subjectOf(draft.intent))),
                               .author = draft.decidedBy,
                               .text = draft.reason,
                               .trust = Trust::Person};
        feed.items.push_back({draft.digest, draft.decidedAt, [decision] { return Arrival(decision); }});
    }
    std::ranges::stable_sort(feed.items, {}, &ArrivalFeed::Item::time);
    return feed;
}

Result<> requireNoCycleWithDrafts(const Gatekeeper &gatekeeper, std::span<const Draft> waiting,
                                  const Link &link)
{
    std::vector<Link> links = gatekeeper.reader().links().all();
    for (const Draft &draft : waiting)
        std::ranges::move(linksOf(draft.intent), std::back_inserter(links));
    return requireNoCycle(links, link);
}

} // namespace

std::vector<DraftSummary> listOutbox(const Gatekeeper &gatekeeper, WhichDrafts which, const Page &page)
{
    std::vector<Draft> drafts = gatekeeper.drafts(which);
    std::ranges::reverse(drafts);
    std::vector<DraftSummary> summaries;
    std::ranges::transform(page.of(drafts), std::back_inserter(summaries), summaryOfDraft);
    return summaries;
}

Result<GatekeepersIssue> showIssue(const Gatekeeper &gatekeeper, const std::string &ref)
{
    const std::vector<Draft> waiting = gatekeeper.drafts(WhichDrafts::Waiting);
    GatekeepersIssue shown;
    if (const auto issue = findIssue(gatekeeper.reader().board(), ref)) {
        shown = {detailOf(gatekeeper.reader(), **issue)};
    } else if (waiting.empty()) {
        return tl::unexpected(issue.error());
    } else {
        const std::unique_ptr<DraftBoard> copy = gatekeeper.draftBoard();
        (*copy)->applyAll(waiting, gatekeeper.self());
        DD_TRY(const Node *drafted, findIssue((*copy)->board(), ref));
        shown = {detailOf(*gatekeeper.readerOf(*copy), *drafted), true};
    }
    if (!waiting.empty())
        shown.drafts.emplace();
    for (const Draft &draft : waiting) {
        if (qs(refOf(subjectOf(draft.intent))) == shown.ref)
            shown.drafts->push_back(summaryOfDraft(draft));
    }
    return shown;
}

Result<std::vector<LogEntry>> showLog(const Gatekeeper &gatekeeper, const ShowLog &request)
{
    const Events &events = gatekeeper.clearedEvents();
    DD_TRY(const auto positions, selectEvents(gatekeeper.reader(), events, request));
    std::vector<LogEntry> entries;
    entries.reserve(positions.size());
    for (const std::size_t position : positions)
        entries.push_back(logEntryOf(gatekeeper.reader(), *events[position], QString::number(position + 1)));
    return entries;
}

GatekeepersStatus statusOf(const Gatekeeper &gatekeeper)
{
    std::set<std::string> issues;
    for (const Draft &draft : gatekeeper.drafts(WhichDrafts::Waiting))
        issues.insert(refOf(subjectOf(draft.intent)));
    return {qs(gatekeeper.projectId()), qs(gatekeeper.self().name), std::ssize(gatekeeper.clearedEvents()),
            std::ssize(issues)};
}

Result<> requirePresent(const Gatekeeper &gatekeeper, const QString &moment)
{
    if (moment.isEmpty())
        return {};
    DD_CHECK(parseMoment(moment, gatekeeper.now()));
    return fail(ErrorCode::NotAllowed, Msg::tr("A gatekeeper sees only the present board."));
}

Result<Arrivals> waitForArrivals(Gatekeeper &gatekeeper, std::chrono::seconds timeout)
{
    return gatekeeper.awaitArrivals(timeout, [&] { return feedOf(gatekeeper); });
}

Result<WrittenIssue> submit(Gatekeeper &gatekeeper, Intent intent)
{
    DD_CHECK(requireTypedEnds(intent));
    makeCanonical(intent);
    WrittenIssue written{.awaitingApproval = true};
    DD_CHECK(gatekeeper.addDraft([&]() -> Result<Intent> {
        const std::vector<Draft> waiting = gatekeeper.drafts(WhichDrafts::Waiting);
        const std::unique_ptr<DraftBoard> copy = gatekeeper.draftBoard();
        (*copy)->applyAll(waiting, gatekeeper.self());
        DD_CHECK((*copy)->apply(intent, gatekeeper.self()));
        for (const Link &link : linksOf(intent))
            DD_CHECK(requireNoCycleWithDrafts(gatekeeper, waiting, link));

        const std::unique_ptr<Reader> reader = gatekeeper.readerOf(*copy);
        const Node &issue = *reader->board().node(subjectOf(intent));
        written.issue = issueOf(*reader, issue);
        written.issueId = written.issue->id;
        if (const auto *comment = std::get_if<AddComment>(&intent))
            written.commentId = reader->commentIdOf(issue, comment->id);
        return intent;
    }));
    return written;
}

} // namespace dd
