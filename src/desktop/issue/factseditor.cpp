#include "desktop/issue/factseditor.h"

#include "service/agents/claiming.h"

namespace dd {

void FactsEditor::change(ChangeIssues request)
{
    request.refs = {m_issue.id.toStdString()};
    m_changing->run(project(), [request = std::move(request)](Session &session) {
        return changeIssues(session, request);
    });
}

void FactsEditor::release()
{
    m_releasing->run(project(),
                     [id = m_issue.id.toStdString()](Session &session) { return releaseIssue(session, id); });
}

void FactsEditor::unlink(const IssueLinkValue &link)
{
    // Another project's issue can be named only as LABEL#REF.
    const QString &other = link.repo.isEmpty() ? link.id : link.ref;
    LinkIssue removal{m_issue.id.toStdString(), link.kind.toStdString(), other.toStdString(), true};
    if (!link.forwards)
        std::swap(removal.issue, removal.target);
    m_unlinking->run(project(), [removal](Session &session) { return submit(session, removal); });
}

} // namespace dd
