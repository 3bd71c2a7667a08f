#include "service/inbox/giventerms.h"

#include "base/text.h"
#include "reading/issues.h"
#include "reading/readiness.h"

namespace dd {

namespace {

QString givenFor(const Board &board, const Node &order, const Event &event)
{
    switch (event.action) {
    case Action::AddAssignee:
    case Action::RemoveAssignee: {
        const QStringList names = assigneesOf(board, order);
        return names.isEmpty() ? Msg::tr("Assigned to nobody")
                               : Msg::tr("Assigned to %1").arg(names.join(", "));
    }
    case Action::AddIssueGoal:
    case Action::RemoveIssueGoal: {
        const Label *goal = goalOf(board, order);
        return goal ? Msg::tr("In the goal “%1”").arg(qs(goal->name)) : Msg::tr("In no goal");
    }
    case Action::CloseIssue:
    case Action::ReopenIssue:
    case Action::DeleteNode:
    case Action::MoveNode:
        return isClosed(board, order) ? Msg::tr("Closed")
                                      : Msg::tr("Open, in %1").arg(qs(parentOf(board, order).title));
    default: return {};
    }
}

QString givenFor(const Reader &terms, const IssueRecord &record)
{
    if (const auto field = record.field()) {
        const Change now = describeField(
            {field->owner, field->name, std::string(terms.fields().of(field->owner)[field->name])},
            terms.board());
        return now.text;
    }
    const Node *target = terms.board().node(record.other);
    if (!target || (record.aspect != "blocks" && record.aspect != "parent-of"))
        return {};
    QStringList titles;
    for (const Node *source : sourcesOf(terms, *target, record.aspect))
        titles << u'“' + shortened(qs(source->title), 60) + u'”';
    const QString name = shortened(qs(target->title), 60);
    if (record.aspect == "blocks")
        return titles.isEmpty() ? Msg::tr("“%1” waits for nothing").arg(name)
                                : Msg::tr("“%1” waits for %2").arg(name, titles.join(", "));
    return titles.isEmpty() ? Msg::tr("“%1” has no parent").arg(name)
                            : Msg::tr("“%1” is part of %2").arg(name, titles.join(", "));
}

} // namespace

std::map<QString, QString> givenTerms(const Reader &terms, const InboundRelay &proposal)
{
    std::map<QString, QString> given;
    const Node *order = terms.board().node(proposal.issue);
    for (const Event *event : proposal.lines) {
        if (order && event->subject == order->id)
            given[qs(toHex(event->digest()))] = givenFor(terms.board(), *order, *event);
    }
    for (const IssueRecord &record : proposal.records)
        given[qs(toHex(record.record->digest()))] = givenFor(terms, record);
    std::erase_if(given, [](const auto &entry) { return entry.second.isEmpty(); });
    return given;
}

} // namespace dd
