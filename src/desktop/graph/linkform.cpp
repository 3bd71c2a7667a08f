#include "desktop/graph/linkform.h"

#include "service/issues/submitting.h"

namespace dd {

void LinkForm::link(const QString &from, const QString &kind, const QString &to)
{
    const bool isReversed = kind.startsWith(u'<');
    const LinkIssue change{.issue = (isReversed ? to : from).toStdString(),
                           .kind = kind.mid(isReversed ? 1 : 0).toStdString(),
                           .target = (isReversed ? from : to).toStdString()};
    m_write->run(project(), [change](Session &session) { return submit(session, change); });
}

} // namespace dd
