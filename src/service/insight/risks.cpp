#include "service/insight/risks.h"

#include "base/text.h"
#include "graph/questions.h"
#include "reading/graphbuilder.h"
#include "reading/issues.h"
#include "service/inbox/items.h"

#include <QDate>
#include <QLocale>

#include <set>

namespace dd {

namespace {

QString wordsForShortfall(Progress::State state)
{
    //: This and the like follow an issue's title and a colon, in the status report.
    return state == Progress::Failed    ? Msg::tr("its agent failed")
           : state == Progress::Blocked ? Msg::tr("its agent is stuck")
                                        : Msg::tr("its agent declined it");
}

std::set<std::string_view> issuesWithQuestions(Session &session)
{
    std::set<std::string_view> asked;
    for (const InboxItem &item : InboxItems::of(session).all()) {
        if (item.kind == ItemKind::Question)
            asked.insert(std::get<const InboundRelay *>(item.subject)->issue);
    }
    return asked;
}

} // namespace

QString spelledDate(const QDate &date)
{
    //: A date in a report, as Qt formats it.
    return QLocale().toString(date, Msg::tr("d MMMM yyyy"));
}

std::vector<Risk> findRisks(const SharedReader &reader)
{
    constexpr qint64 MuchHeldUp = 3;
    QHash<QString, qint64> heldUp;
    for (const RankedBlocker &blocker : rankedBlockers(buildGraph(reader)))
        heldUp.insert(blocker.node.id, blocker.holdsUp);
    const std::set<std::string_view> asked = issuesWithQuestions(reader.session());
    std::vector<Risk> risks;
    for (const Node *issue : issuesInBoardOrder(reader.board(), false)) {
        if (isDone(reader.board(), *issue))
            continue;
        const IssueCard card = cardOf(reader, *issue);
        QStringList reasons;
        if (card.progress && card.progress->fellShort())
            reasons << wordsForShortfall(card.progress->state);
        if (card.overdue)
            reasons << Msg::tr("was due on %1").arg(spelledDate(QDate::fromString(card.due, Qt::ISODate)));
        if (card.holding.claim == ClaimState::Stale)
            reasons << Msg::tr("its agent has gone silent");
        if (asked.contains(issue->id))
            reasons << Msg::tr("waits for an answer");
        const bool saysDone = card.progress && card.progress->state == Progress::Done;
        if (const qint64 count = heldUp.value(card.id);
            !saysDone && count >= (reasons.isEmpty() ? MuchHeldUp : 1))
            reasons << Msg::tr("holds up %n other issue(s)", nullptr, static_cast<int>(count));
        if (!reasons.isEmpty())
            risks.push_back({issue, reasons});
    }
    std::ranges::stable_sort(risks, std::greater(), [](const Risk &risk) { return risk.reasons.size(); });
    return risks;
}

} // namespace dd
