#include "runner/prompts.h"

#include "base/text.h"
#include "service/agents/instructions.h"

#include <QJsonDocument>

namespace dd {

namespace {

/// Each line of a text is quoted, so that none can pass for a heading of the prompt's own.
QString sectionOf(const char *heading, std::span<const Quote> quotes)
{
    QString section = quotes.empty() ? QString() : QStringLiteral("\n## %1\n").arg(heading);
    for (const Quote &quote : quotes) {
        QStringList source;
        for (const auto &part : {quote.ref, quote.title, quote.lane, quote.author}) {
            if (part)
                source << part->simplified();
        }
        source << "trust: " + qs(nameOf(quote.trust));
        section += u'\n' + source.join(", ") + "\n> " +
                   quote.text.value_or(QString()).replace(u'\n', "\n> ") + u'\n';
    }
    return section;
}

QString earlierWorkIn(const Assignment &assignment)
{
    QString section =
        assignment.waitedFor.empty() ? "" : "\n## The work before it\n\nBuild on these branches.\n\n";
    for (const FinishedBefore &earlier : assignment.waitedFor) {
        section += "- " + earlier.ref + u' ' + earlier.title.simplified() + u'\n';
        for (const CommitInfo &commit : earlier.commits)
            section += QStringLiteral("  - %1, branch %2, commit %3\n")
                           .arg(commit.repo, commit.branch, commit.sha.left(12));
    }
    return section;
}

} // namespace

QString promptFor(const Assignment &assignment, qint64 earlierStarts)
{
    const Issue &order = assignment.order;
    const Brief &brief = assignment.brief;
    QString prompt = instructionsFor(Role::Agent, true) +
                     QStringLiteral("\n\nWithout Deaddrop's tools, use its command line: `deaddrop finish %1 "
                                    "done --met 1 --note TEXT`, or "
                                    "`deaddrop ask %1 TEXT --choice TEXT`.\n\n# Order %1: %2\n\n%3\n")
                         .arg(order.ref, order.title, order.description);
    if (!assignment.criteria.isEmpty())
        prompt += "\n## Criteria\n\n";
    for (int number = 0; const QString &criterion : assignment.criteria)
        prompt += QString::number(++number) + ". " + criterion + u'\n';
    if (assignment.isSentBack)
        prompt += "\nA person has sent this order back. The latest comment says what to change.\n";
    if (earlierStarts > 0)
        prompt += "\nAn earlier session ended without calling `finish`. Look for what it left before you "
                  "start again.\n";
    else if (assignment.isResumed)
        prompt += "\nYou have worked on this order before. Look for what you left, and for answers in the "
                  "comments.\n";
    return prompt + sectionOf("Comments, latest first", brief.reports) +
           sectionOf("Conventions", brief.conventions) +
           sectionOf("Its parent", {brief.parent ? &*brief.parent : nullptr, brief.parent ? 1U : 0U}) +
           earlierWorkIn(assignment) + sectionOf("Notes", brief.notes);
}

QString promptFor(Role role, const QJsonArray &arrivals, qsizetype leftOut)
{
    QJsonObject news{{"arrived", arrivals}};
    if (leftOut > 0)
        news["earlierLeftOut"] = leftOut;
    // Clients read the file that an @ names in a prompt, even with every tool turned off.
    return instructionsFor(role, true) + "\n\nThis has arrived for you:\n\n" +
           QString::fromUtf8(QJsonDocument(news).toJson(QJsonDocument::Compact)).replace(u'@', "\\u0040") +
           u'\n';
}

} // namespace dd
