#include "reading/gatekeeperuses.h"

#include "base/text.h"
#include "intent/grouping.h"
#include "intent/planning.h"
#include "intent/showntext.h"
#include "intent/storedform.h"
#include "reading/gatekeeperfeed.h"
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

WrittenIssue draftedIssue(const Reader &reader, std::span<const Intent> intents)
{
    const Intent &main = mainIntentOf(intents);
    WrittenIssue written{reader.idOf(subjectOf(main))};
    written.created = issuesCreatedBy(reader, intents);
    written.awaitingApproval = true;
    if (const Node *issue = reader.board().node(subjectOf(main))) {
        written.issue = issueOf(reader, *issue);
        if (const auto *comment = std::get_if<AddComment>(&main))
            written.commentId = reader.commentIdOf(*issue, comment->id);
    }
    return written;
}

/// `make` is given the cleared board with the waiting drafts on it.
Result<WrittenIssue> submitOnBoard(Gatekeeper &gatekeeper,
                                   const std::function<Result<Intents>(const Board &)> &make)
{
    WrittenIssue written;
    DD_CHECK(gatekeeper.addDrafts([&](DraftBoard &copy) -> Result<Intents> {
        DD_TRY(Intents intents, make(copy->board()));
        const std::vector<Colleague> colleagues = gatekeeper.colleagues();
        QStringList strangers;
        const std::unique_ptr<Reader> waiting = gatekeeper.readerOf(copy);
        LinkIndex links(&waiting->links());
        DD_CHECK(planInTurn(intents, [&](Intent &intent) -> Result<> {
            DD_CHECK(requireTypedEnds(intent));
            makeCanonical(intent);
            strangers << unknownAssignees(copy->board(), intent);
            DD_CHECK(copy->apply(intent, gatekeeper.self()));
            for (const Link &link : linksOf(intent))
                DD_CHECK(links.putUnlessLoop(link, copy->board()));
            return {};
        }));
        written = draftedIssue(*gatekeeper.readerOf(copy), intents);
        for (const Colleague &colleague : colleagues)
            strangers.removeIf(
                [&](const QString &name) { return name.compare(colleague.name, Qt::CaseInsensitive) == 0; });
        if (!strangers.isEmpty())
            written.warning =
                Msg::tr("No member is called %1, so no agent will take this.").arg(strangers.join(", "));
        return intents;
    }));
    return written;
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
    const std::vector<ClearedField> fields = gatekeeper.clearedFields();
    const Node *only =
        request.ref ? findIssue(gatekeeper.reader().board(), *request.ref).value_or(nullptr) : nullptr;
    auto field = fields.begin();
    const auto addFieldsBefore = [&](std::size_t position) {
        for (; field != fields.end() && field->position <= position; ++field) {
            if (!only || field->field.owner == only->id)
                entries.push_back(logEntryOf(field->field, field->provenance,
                                             QStringLiteral("f%1").arg(field - fields.begin() + 1)));
        }
    };
    for (const std::size_t position : positions) {
        addFieldsBefore(position);
        entries.push_back(logEntryOf(gatekeeper.reader(), *events[position], QString::number(position + 1)));
    }
    addFieldsBefore(events.size());
    keepLatest(entries, request.limit);
    return entries;
}

GatekeepersStatus statusOf(const Gatekeeper &gatekeeper)
{
    return {qs(gatekeeper.projectId()), qs(gatekeeper.self().name), std::ssize(gatekeeper.clearedEvents()),
            std::ssize(groupDrafts(gatekeeper.drafts(WhichDrafts::Waiting)))};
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

Result<WrittenIssue> submit(Gatekeeper &gatekeeper, Intents intents)
{
    return submitOnBoard(gatekeeper, [&](const Board &) { return std::move(intents); });
}

Result<WrittenIssue> submit(Gatekeeper &gatekeeper, const Plan &plan)
{
    QStringList members;
    std::ranges::transform(gatekeeper.colleagues(), std::back_inserter(members), &Colleague::name);
    return submitOnBoard(gatekeeper, [&](const Board &board) { return intentsOf(plan, board, members); });
}

} // namespace dd
