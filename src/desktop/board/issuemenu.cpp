#include "desktop/board/issuemenu.h"

#include "desktop/text/format.h"
#include "reading/readiness.h"
#include "service/view/timetravel.h"

namespace dd {

void IssueMenu::attach()
{
    connect(navigation(), &Navigation::menuRequested, this, &IssueMenu::offer);
}

void IssueMenu::offer(const QString &issue, QPointF at)
{
    using Found = std::pair<IssueSummary, QString>;
    const auto read = [id = issue.toStdString(),
                       moment = navigation()->at()](Session &session) -> Result<Found> {
        DD_TRY(const SharedReader reader, viewAt(session, moment));
        DD_TRY(const Node *node, findIssue(reader.board(), id));
        const Nodes parents = sourcesOf(reader, *node, "parent-of");
        return Found(summaryOf(reader, *node), parents.empty() ? QString() : qs(parents.front()->id));
    };
    project()->ask<Found>(this, read, [this, at](const Result<Found> &found) {
        if (!found) {
            Q_EMIT project()->failed(Problem::of(found));
            return;
        }
        std::tie(m_issue, m_parent) = *found;
        m_issues = navigation()->selection().contains(m_issue.id) ? navigation()->selection()
                                                                  : QStringList{m_issue.id};
        Q_EMIT offered(at);
    });
}

QList<Choice> IssueMenu::options() const
{
    QList<Choice> options;
    if (m_issue.id.isEmpty())
        return options;
    if (!isOfSelection())
        options = {
            {"open", tr("Open")}, {"code", tr("Review its code")}, {"copy", tr("Copy its ref and title")}};
    if (!navigation()->isEditable())
        return options;
    const auto addBranch = [&](const QString &id, const QString &title) {
        if (!optionsIn(id).value<QList<Choice>>().isEmpty())
            options << Choice{.id = id, .title = title, .opensMenu = true};
    };
    addBranch("lane", tr("Move to"));
    addBranch("priority", tr("Priority"));
    addBranch("assignee", tr("Assign to"));
    addBranch("goal", tr("Goal"));
    if (isOfSelection())
        return options << Choice{"close",
                                 tr("Close %n issue(s)", nullptr, static_cast<int>(m_issues.size()))};
    options << Choice{"child", tr("Add a sub-issue…")};
    if (!m_parent.isEmpty())
        options << Choice{"detach", tr("Take it out of its parent")};
    return options << (m_issue.closed ? Choice{"reopen", tr("Reopen")}
                                      : Choice{"close", tr("Close the issue")});
}

QVariant IssueMenu::optionsIn(const QString &branch) const
{
    constexpr qsizetype MostNames = 15;
    QList<Choice> options;
    if (branch == "lane") {
        options = navigation()->catalogue()->laneChoices();
    } else if (branch == "priority") {
        for (const QString name : {"urgent", "high", "normal", "low"})
            options << Choice{name, Format::priority(name), name == m_issue.priority};
        options << Choice{"none", tr("None")};
    } else if (branch == "assignee") {
        for (const QString &name : navigation()->catalogue()->assigneeNames().mid(0, MostNames))
            options << Choice{name, name, m_issue.assignees.contains(name)};
    } else if (branch == "goal") {
        for (const QString &name : navigation()->catalogue()->goalNames().mid(0, MostNames))
            options << Choice{name, name, name == m_issue.goal};
    }
    return QVariant::fromValue(options);
}

void IssueMenu::pick(const QString &id)
{
    if (id == "open")
        navigation()->open(m_issue.id);
    else if (id == "code")
        navigation()->review(m_issue.id);
    else if (id == "copy")
        Format::copy(m_issue.ref + u' ' + m_issue.title);
    else if (id == "child")
        navigation()->compose({}, m_issue.id);
    else if (id == "detach")
        detach();
    else
        change({.close = id == "close", .reopen = id == "reopen"});
    if (id == "close" && isOfSelection())
        navigation()->select({});
}

void IssueMenu::pickIn(const QString &branch, const QString &id)
{
    const std::string value = id.toStdString();
    ChangeIssues request;
    // Picking what is ticked takes it off.
    if (branch == "lane")
        request.lane = value;
    else if (branch == "priority")
        request.fields.priority = value;
    else if (branch == "goal")
        request.goal = id == m_issue.goal ? std::string() : value;
    else if (m_issue.assignees.contains(id))
        request.unassign = value;
    else
        request.assign = value;
    change(std::move(request));
}

void IssueMenu::detach()
{
    const LinkIssue link{m_parent.toStdString(), "parent-of", m_issue.id.toStdString(), true};
    m_write->run(project(), [link](Session &session) { return submit(session, link); });
}

void IssueMenu::change(ChangeIssues request)
{
    request.refs = utf8Of(m_issues);
    m_write->run(project(),
                 [request = std::move(request)](Session &session) { return changeIssues(session, request); });
}

} // namespace dd
