#include "desktop/board/bulkeditor.h"

namespace dd {

void BulkEditor::attach()
{
    connect(navigation(), &Navigation::selectionChanged, this, &BulkEditor::changed);
    connect(navigation(), &Navigation::atChanged, this, &BulkEditor::changed);
    Q_EMIT changed();
}

void BulkEditor::close()
{
    change({.close = true});
    selectNone();
}

void BulkEditor::change(ChangeIssues request)
{
    if (!isAvailable())
        return;
    request.refs = utf8Of(navigation()->selection());
    m_write->run(project(),
                 [request = std::move(request)](Session &session) { return changeIssues(session, request); });
}

} // namespace dd
