#include "service/project/statusreport.h"

#include "base/text.h"
#include "graph/questions.h"
#include "interchange/tables.h"
#include "reading/issuelist.h"
#include "reading/moment.h"
#include "service/boards/goals.h"
#include "service/insight/moments.h"
#include "service/insight/projectgraph.h"
#include "service/project/status.h"

namespace dd {

namespace {

constexpr std::size_t MostIssuesInASection = 30;
constexpr std::size_t MostBlockers = 5;

template <class Rows, class Line>
QString reportSection(const QString &title, const Rows &rows, const Line &line)
{
    QString text = rows.empty() ? QString() : "\n## " + title + "\n\n";
    for (const auto &row : rows)
        text += "- " + line(row) + u'\n';
    return text;
}

} // namespace

Result<QString> writeStatusReport(Session &session, const QString &since)
{
    DD_TRY(const auto from, parseMoment(since, session.now()));
    QString text = "# " +
                   Msg::tr("Status, %1 to %2").arg(isoTime(from).left(10), isoTime(session.now()).left(10)) +
                   u'\n';
    const auto named = [](const auto &issue) -> QString {
        return markdownText(issue.ref) + u' ' + markdownText(issue.title);
    };

    text += reportSection(Msg::tr("Goals"), listGoals(session), [](const Goal &goal) {
        const QString progress =
            Msg::tr("%1: %2 of %3 done")
                .arg(markdownText(goal.name), QString::number(goal.done), QString::number(goal.total));
        return goal.target.isEmpty() ? progress : Msg::tr("%1, due by %2").arg(progress, goal.target);
    });
    DD_TRY(const auto differences, compareMoments(session, {.from = since, .limit = MostIssuesInASection}));
    for (const Difference &difference : differences) {
        if (difference.kind == Difference::Finished || difference.kind == Difference::Filed)
            text += reportSection(
                (difference.kind == Difference::Filed ? Msg::tr("New: %1") : Msg::tr("Finished: %1"))
                    .arg(difference.count),
                difference.issues, named);
    }
    const SharedReader reader(session);
    DD_TRY(const auto held,
           listIssues(reader, {.query = "is:claimed -is:done", .page = {MostIssuesInASection}}, summaryOf));
    text += reportSection(Msg::tr("Under way"), held, [&](const ListedIssue<IssueSummary> &row) -> QString {
        return named(row.issue) + " (" + markdownText(row.holding.holder) + u')';
    });
    const std::vector<RankedBlocker> blockers = rankedBlockers(buildProjectGraph(reader));
    text += reportSection(Msg::tr("Holding up the most"), Page{MostBlockers}.of(blockers),
                          [&](const RankedBlocker &blocker) -> QString {
                              return named(blocker.node) + " (" + QString::number(blocker.holdsUp) + u')';
                          });
    return text + u'\n' + Msg::tr("Waiting for a person: %1.").arg(statusOf(session).needsPerson) + u'\n';
}

} // namespace dd
