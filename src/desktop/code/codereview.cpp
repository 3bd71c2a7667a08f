#include "desktop/code/codereview.h"

namespace dd {

CodeReview::CodeReview(QObject *parent) : Controller(parent)
{
    connect(this, &CodeReview::subjectChanged, this, [this] {
        m_isWholeGoal = false;
        m_commit.clear();
        m_commits->setCommits({});
        Q_EMIT scopeChanged();
    });
    connect(this, &CodeReview::scopeChanged, this, &CodeReview::refollow);
    connect(m_changes, &CodeModel::summaryChanged, this, [this] {
        if (m_commit.isEmpty() && !m_changes->isLoading())
            m_commits->setCommits(m_changes->commits());
    });
    connect(this, &CodeReview::issueChanged, this, &CodeReview::canCommentChanged);
    connect(this, &CodeReview::noteChanged, this, &CodeReview::canCommentChanged);
    connect(m_commenting, &Write::changed, this, &CodeReview::canCommentChanged);
}

void CodeReview::showIssue(const QString &id)
{
    if (std::exchange(m_issue, id) != id)
        Q_EMIT issueChanged();
    if (std::exchange(m_subject, id) != id)
        Q_EMIT subjectChanged();
}

void CodeReview::follow()
{
    const QString &whole = m_isWholeGoal ? m_goal : m_subject;
    m_changes->setProject(project());
    m_changes->setSubject(m_subject.isEmpty() ? QString() : m_commit.isEmpty() ? whole : m_commit);
}

void CodeReview::toggleWholeGoal()
{
    m_isWholeGoal = !m_isWholeGoal;
    m_commit.clear();
    Q_EMIT scopeChanged();
}

void CodeReview::toggleReviewed(int file)
{
    const ChangedFile marked = m_changes->files()->fileAt(file);
    m_marking->run(project(),
                   [subject = m_changes->subject(), key = marked.key, reviewed = !marked.reviewed](
                       Session &session) { return markReviewed(session, subject, key, reviewed); });
}

bool CodeReview::canComment() const
{
    return !m_issue.isEmpty() && !m_note.trimmed().isEmpty() && !m_commenting->isBusy();
}

void CodeReview::comment()
{
    if (!canComment())
        return;
    const auto work = [issue = m_issue.toStdString(), remark = remark()](Session &session) {
        return commentOnLines(session, issue, remark);
    };
    m_commenting->run(project(), work, [this] {
        finishRemark();
        Q_EMIT project()->notice(tr("Your comment is on the issue."));
    });
}

void CodeReview::fileIssue(const QString &title)
{
    const auto work = [origin = (m_issue.isEmpty() ? m_changes->subject() : m_issue).toStdString(),
                       title = title.toStdString(), remark = remark()](Session &session) {
        return fileFromLines(session, origin, title, remark);
    };
    m_filing->run(project(), work, [this](const WrittenIssue &written) {
        finishRemark();
        Q_EMIT filed(written.issueId);
    });
}

LineRemark CodeReview::remark() const
{
    const SelectedLines selected = m_changes->selection();
    return {m_changes->subject(), selected.fileKey, selected.lines, selected.removed, m_note};
}

void CodeReview::finishRemark()
{
    m_changes->deselect();
    Q_EMIT remarked();
}

} // namespace dd
