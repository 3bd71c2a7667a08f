#include "reading/issues.h"

#include "base/text.h"
#include "board/criteria.h"
#include "log/ids.h"
#include "reading/readiness.h"
#include "reading/terms.h"

#include <QDateTime>

namespace dd {

namespace {

std::vector<LinkedIssue> linkedIssuesOf(const Reader &reader, const Node &issue, bool outgoing)
{
    std::vector<LinkedIssue> linked;
    for (const Link *link : reader.linksOf(issue)) {
        if ((outgoing ? link->from : link->to) != issue.id)
            continue;
        const Node &other = *reader.board().node(outgoing ? link->to : link->from);
        linked.push_back({qs(link->kind), reader.idOf(other.id), qs(refOf(other.id)), qs(other.title),
                          reader.trustOfIssue(other), isDone(reader.board(), other)});
    }
    for (const CrossLink *link : reader.crossLinks().of(issue)) {
        if (const LinkEnd &other = outgoing ? link->to : link->from; other.issue != &issue)
            linked.push_back({qs(link->kind), qs(issueOf(other.id)), other.ref(),
                              other.issue ? qs(other.issue->title) : Msg::tr("Out of reach"),
                              Trust::Unverified, other.isDone(), other.label, !link->ours});
    }
    return linked;
}

} // namespace

QStringList tagsOf(const Board &board, const Node &issue)
{
    QStringList names;
    for (const Index index : issue.tags) {
        if (board.tags[index].live)
            names << qs(board.tags[index].name);
    }
    return names;
}

QStringList assigneesOf(const Board &board, const Node &issue)
{
    QStringList names;
    for (const Index index : issue.assignees)
        names << qs(board.contributors[index].name);
    return names;
}

IssueSummary summaryOf(const Reader &reader, const Node &issue)
{
    const Board &board = reader.board();
    const Node &lane = parentOf(board, issue);
    const Label *goal = goalOf(board, issue);
    const Fields &fields = reader.fields().of(issue.id);
    return {.id = reader.idOf(issue.id),
            .ref = qs(refOf(issue.id)),
            .title = qs(issue.title),
            .board = qs(parentOf(board, lane).title),
            .lane = qs(lane.title),
            .goal = goal ? qs(goal->name) : QString(),
            .tags = tagsOf(board, issue),
            .assignees = assigneesOf(board, issue),
            .trust = reader.trustOfIssue(issue),
            .closed = isClosed(board, issue),
            .priority = qs(fields[FieldName::Priority]),
            .due = qs(fields[FieldName::Due]),
            .estimate = qs(fields[FieldName::Estimate]).toDouble(),
            .isOrder = reader.isOrder(issue),
            .proposed = proposalsOn(reader, issue),
            .progress = reader.progressOf(issue),
            .oldKey = reader.oldKeysOf(issue).value(0),
            .awaitsAdoption = reader.awaitsAdoption(issue)};
}

Issue issueOf(const Reader &reader, const Node &issue)
{
    return {summaryOf(reader, issue), qs(issue.description)};
}

IssueCard cardOf(const Reader &reader, const Node &issue)
{
    const Board &board = reader.board();
    IssueCard card{summaryOf(reader, issue)};
    card.comments = static_cast<int>(std::ranges::count_if(
        issue.comments, [&](Index comment) { return !board.comments[comment].deleted; }));
    card.blocked = !isDone(board, issue) && isBlocked(reader, issue);
    card.overdue =
        !card.due.isEmpty() && !isDone(board, issue) &&
        QDate::fromString(card.due, Qt::ISODate) < QDateTime::fromMSecsSinceEpoch(reader.now()).date();
    card.created = reader.timeOfCreation(*issue.created);
    card.moved = reader.timeOfEntry(issue);
    card.holding = reader.holdingOf(issue);
    card.subIssues = countSubIssues(reader, issue);
    return card;
}

std::vector<Comment> commentsOf(const Reader &reader, const Node &issue)
{
    std::vector<Comment> comments;
    for (const Index index : issue.comments) {
        const Remark &comment = reader.board().comments[index];
        if (comment.deleted)
            continue;
        // The words are those of whoever wrote them last.
        const Provenance words = reader.provenanceOf(*comment.written);
        const bool edited = comment.written != comment.created;
        comments.push_back({reader.commentIdOf(issue, comment.id), words.author, qs(comment.written->text),
                            words.trust, reader.timeOfCreation(*comment.written), edited, false,
                            words.awaitsAdoption});
    }
    return comments;
}

IssueDetail detailOf(const Reader &reader, const Node &issue)
{
    IssueDetail detail{issueOf(reader, issue)};
    detail.author = reader.provenanceOf(*issue.created).author;
    detail.created = reader.timeOfCreation(*issue.created);
    if (issue.described)
        detail.descriptionBy = reader.provenanceOf(*issue.described).author;
    detail.holding = reader.holdingOf(issue);
    detail.comments = commentsOf(reader, issue);
    detail.links = linkedIssuesOf(reader, issue, true);
    detail.backlinks = linkedIssuesOf(reader, issue, false);
    const Node *order = orderOf(reader, issue);
    detail.criteria = criteriaIn((order ? *order : issue).description);
    if (order && !detail.proposed.isEmpty())
        detail.asGiven = issueOf(reader.terms(), *order);
    return detail;
}

const Intent &mainIntentOf(std::span<const Intent> intents)
{
    const auto creation = std::ranges::find_if(intents, createsIssue);
    return creation == intents.end() ? intents.back() : *creation;
}

std::vector<Issue> issuesCreatedBy(const Reader &reader, std::span<const Intent> intents)
{
    std::vector<Issue> created;
    for (const Intent &intent : intents) {
        const Node *issue = createsIssue(intent) ? reader.board().node(subjectOf(intent)) : nullptr;
        if (issue && isVisible(reader.board(), *issue))
            created.push_back(issueOf(reader, *issue));
    }
    return created;
}

} // namespace dd
