#include "desktop/issue/commentwriters.h"

#include "service/issues/comments.h"
#include "service/issues/submitting.h"

namespace dd {

CommentSender::CommentSender()
{
    connect(m_sending, &Write::changed, this, &CommentSender::changed);
}

void CommentSender::send()
{
    if (!canSend())
        return;
    m_sending->run(
        project(),
        [comment = AddComment{m_issue.toStdString(), m_text.toStdString()}](Session &session) {
            return submit(session, comment);
        },
        [this, issue = m_issue] { Q_EMIT sent(issue); });
}

void CommentEditor::save(const QString &text)
{
    m_saving->run(
        project(),
        [id = m_comment.toStdString(), words = text.toStdString()](Session &session) {
            return changeComment(session, id, words);
        },
        [this] { Q_EMIT saved(); });
}

void CommentEditor::remove()
{
    m_removing->run(project(), [id = m_comment.toStdString()](Session &session) {
        return changeComment(session, id, std::nullopt);
    });
}

} // namespace dd
