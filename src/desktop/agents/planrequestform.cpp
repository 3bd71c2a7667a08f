#include "desktop/agents/planrequestform.h"

#include "service/issues/submitting.h"

namespace dd {

void PlanRequestForm::ask(const QString &title, const QString &details)
{
    const auto file = [title, details](AsPerson person) -> Result<WrittenIssue> {
        NewIssue issue{.title = title.toStdString(), .body = details.toStdString()};
        for (const Member *member : person.session().projection().roster().members()) {
            if (member->activeRole() == Role::Gatekeeper)
                issue.assignees = {member->name};
        }
        if (issue.assignees.empty())
            return fail(ErrorCode::UnknownMember, tr("This project has no gatekeeper yet."),
                        tr("Start one first."));
        return submit(person.session(), issue);
    };
    m_asking->run(project(), file, [this] {
        Q_EMIT project()->notice(tr("Asked. The gatekeeper's plan will come to your inbox."));
    });
}

} // namespace dd
