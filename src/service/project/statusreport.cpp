#include "service/project/statusreport.h"

#include "base/text.h"
#include "board/memory.h"
#include "interchange/tables.h"
#include "reading/issuelist.h"
#include "reading/moment.h"
#include "service/boards/goals.h"
#include "service/claims/usage.h"
#include "service/inbox/items.h"
#include "service/insight/moments.h"
#include "service/insight/risks.h"
#include "service/project/naming.h"

#include <QDateTime>

namespace dd {

namespace {

class ReportWriter
{
public:
    ReportWriter(Session &session, std::int64_t from) : m_session(session), m_reader(session), m_from(from) {}

    Result<QString> write(const QString &since)
    {
        DD_CHECK(findChanges(since));
        DD_TRY(const Nodes held, selectIssues(m_reader, {.query = "is:claimed -is:done"}));
        const std::vector<Risk> risks = findRisks(m_reader);
        m_text = "# " +
                 Msg::tr("%1: status, %2 to %3")
                     .arg(markdownText(nameOfProject(m_session)), spelledDate(dayOf(m_from)),
                          spelledDate(dayOf(m_session.now()))) +
                 "\n\n" +
                 Msg::tr("Shipped: %1. With agents: %2. At risk: %3. New and still open: %4. Waiting for a "
                         "person: %5.")
                     .arg(m_shipped.size())
                     .arg(held.size())
                     .arg(risks.size())
                     .arg(m_filed)
                     .arg(InboxItems::of(m_session).counts().needsPerson) +
                 u'\n';
        writeGoals(risks);
        writeShipped();
        if (!m_givenUp.empty()) {
            addHeading(Msg::tr("Closed without being done"));
            addRows(m_givenUp, {}, [](const Node *issue) { return named(*issue); });
        }
        addHeading(Msg::tr("At risk"));
        addRows(risks, Msg::tr("Nothing is failing, late or waiting for an answer."), [](const Risk &risk) {
            return QString(named(*risk.issue) + ": " + risk.reasons.join(", "));
        });
        writeReviews();
        addHeading(Msg::tr("With agents"));
        addRows(held, Msg::tr("No agent is working on anything."), [this](const Node *issue) {
            return QString(named(*issue) + ": " + markdownText(m_reader.holdingOf(*issue).holder));
        });
        writeCost();
        return m_text;
    }

private:
    static QDate dayOf(std::int64_t time) { return QDateTime::fromMSecsSinceEpoch(time).date(); }
    static QString named(const Node &issue)
    {
        return markdownText(qs(issue.title)) + " (" + markdownText(qs(refOf(issue.id))) + u')';
    }
    QString goalNameOf(const Node &issue) const
    {
        const Label *goal = goalOf(m_reader.board(), issue);
        return goal ? qs(goal->name) : QString();
    }

    Result<> findChanges(const QString &since)
    {
        DD_TRY(const auto differences, compareMoments(m_session, {.from = since, .limit = Page::Unlimited}));
        for (const Difference &difference : differences) {
            for (const Difference::Entry &entry : difference.issues) {
                const Node *issue = m_reader.board().node(entry.id.toStdString());
                if (isNote(m_reader.board(), *issue))
                    continue;
                if (difference.kind == Difference::Finished)
                    (m_reader.progressOf(*issue).value_or(Progress()).fellShort() ? m_givenUp : m_shipped)
                        .push_back(issue);
                m_filed += difference.kind == Difference::Filed ? 1 : 0;
            }
        }
        return {};
    }

    void addHeading(const QString &title) { m_text += "\n## " + title + "\n\n"; }

    template <class Rows, class Line>
    void addRows(const Rows &rows, const QString &none, const Line &line)
    {
        constexpr std::size_t MostRows = 20;
        if (rows.empty())
            m_text += none + u'\n';
        for (const auto &row : Page{MostRows}.of(rows))
            m_text += "- " + line(row) + u'\n';
        if (rows.size() > MostRows)
            m_text +=
                "- " + Msg::tr("and %n more", nullptr, static_cast<int>(rows.size() - MostRows)) + u'\n';
    }

    QString standingOf(const Goal &goal, const std::vector<Risk> &risks) const
    {
        QStringList parts{Msg::tr("%1 of %2 done").arg(goal.done).arg(goal.total)};
        const auto isIts = [&](const Node *issue) { return goalNameOf(*issue) == goal.name; };
        if (const auto shipped = std::ranges::count_if(m_shipped, isIts); shipped > 0)
            parts << Msg::tr("%1 of them in this period").arg(shipped);
        if (const auto givenUp = std::ranges::count_if(m_givenUp, isIts); givenUp > 0)
            parts << Msg::tr("%1 closed without being done").arg(givenUp);
        if (const auto atRisk = std::ranges::count_if(risks, isIts, &Risk::issue); atRisk > 0)
            parts << Msg::tr("%1 at risk").arg(atRisk);
        if (const QDate target = QDate::fromString(goal.target, Qt::ISODate);
            target.isValid() && goal.done < goal.total)
            parts << (target < dayOf(m_session.now()) ? Msg::tr("**late**: it was due on %1")
                                                      : Msg::tr("due on %1"))
                         .arg(spelledDate(target));
        return parts.join(", ");
    }

    void writeGoals(const std::vector<Risk> &risks)
    {
        std::vector<Goal> goals = listGoals(m_session);
        // One that was reached before this period is no news.
        std::erase_if(goals, [this](const Goal &goal) {
            const auto isIts = [&](const Node *issue) { return goalNameOf(*issue) == goal.name; };
            return goal.total > 0 && goal.done == goal.total && std::ranges::none_of(m_shipped, isIts) &&
                   std::ranges::none_of(m_givenUp, isIts);
        });
        if (goals.empty())
            return;
        addHeading(Msg::tr("Goals"));
        addRows(goals, {}, [&](const Goal &goal) {
            return QString("**" + markdownText(goal.name) + "**: " + standingOf(goal, risks));
        });
    }

    void writeShipped()
    {
        //: A heading: the work that was finished in the period.
        addHeading(Msg::tr("Shipped"));
        std::ranges::stable_sort(m_shipped, {}, [this](const Node *issue) {
            return std::pair(goalNameOf(*issue).isEmpty(), goalNameOf(*issue));
        });
        addRows(m_shipped, Msg::tr("Nothing was finished in this period."), [this](const Node *issue) {
            const QString goal = goalNameOf(*issue);
            return QString((goal.isEmpty() ? QString() : QString(markdownText(goal) + ": ")) + named(*issue));
        });
    }

    void writeReviews()
    {
        Nodes finished = issuesInBoardOrder(m_reader.board(), false);
        std::erase_if(finished, [this](const Node *issue) {
            return isDone(m_reader.board(), *issue) ||
                   m_reader.progressOf(*issue).value_or(Progress()).state != Progress::Done;
        });
        if (finished.empty())
            return;
        addHeading(Msg::tr("Said to be done, and not yet accepted"));
        addRows(finished, {}, [](const Node *issue) { return named(*issue); });
    }

    void writeCost()
    {
        Usage total;
        std::map<QString, Usage> byGoal;
        for (const auto &[id, usage] : usageSince(m_session, m_from)) {
            total += usage;
            if (const Node *issue = m_reader.board().node(id); issue && !goalNameOf(*issue).isEmpty())
                byGoal[goalNameOf(*issue)] += usage;
        }
        addHeading(Msg::tr("Cost"));
        if (total.starts == 0) {
            m_text += Msg::tr("No agent has reported any time or cost in this period.") + u'\n';
            return;
        }
        m_text += Msg::tr("As the agents report it: %1.").arg(total.wordsAsSum()) + u'\n';
        const std::vector<std::pair<QString, Usage>> rows(byGoal.begin(), byGoal.end());
        if (rows.empty())
            return;
        m_text += u'\n';
        addRows(rows, {}, [](const auto &row) {
            return QString(markdownText(row.first) + ": " + row.second.wordsAsSum());
        });
    }

    Session &m_session;
    SharedReader m_reader;
    std::int64_t m_from;
    Nodes m_shipped, m_givenUp;
    int m_filed = 0;
    QString m_text;
};

} // namespace

Result<QString> writeStatusReport(Session &session, const QString &since)
{
    DD_TRY(const auto from, parseMoment(since, session.now()));
    return ReportWriter(session, from).write(since);
}

} // namespace dd
