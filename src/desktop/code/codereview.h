#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"
#include "desktop/code/codemodel.h"
#include "service/review/remarks.h"

namespace dd {

/// The review of an issue, a goal or a commit: which of its changes are on show, and what the reviewer does
/// with files and lines.
class CodeReview : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// As for CodeModel. A new one starts with all of its own commits.
    Q_PROPERTY(QString subject MEMBER m_subject NOTIFY subjectChanged)
    /// The issue that comments go on, if there is one, and its goal.
    Q_PROPERTY(QString issue MEMBER m_issue NOTIFY issueChanged)
    Q_PROPERTY(QString goal MEMBER m_goal NOTIFY scopeChanged)
    /// Whether the goal's changes are on show in place of the subject's.
    Q_PROPERTY(bool wholeGoal READ isWholeGoal NOTIFY scopeChanged)
    /// The one commit that is on show, or empty for all.
    Q_PROPERTY(QString commit MEMBER m_commit NOTIFY scopeChanged)
    /// All the commits, even while one is on show.
    Q_PROPERTY(dd::ReviewCommitList *commits READ commits CONSTANT)
    Q_PROPERTY(dd::CodeModel *changes READ changes CONSTANT)
    /// What the reviewer has typed about the selected lines.
    Q_PROPERTY(QString note MEMBER m_note NOTIFY noteChanged)
    Q_PROPERTY(bool canComment READ canComment NOTIFY canCommentChanged)
    Q_PROPERTY(dd::Write *commenting READ commenting CONSTANT)
    Q_PROPERTY(dd::Write *filing READ filing CONSTANT)

public:
    explicit CodeReview(QObject *parent = nullptr);

    /// Makes an issue both the subject and where comments go. An empty id shows nothing.
    void showIssue(const QString &id);

    bool isWholeGoal() const { return m_isWholeGoal; }
    ReviewCommitList *commits() const { return m_commits; }
    CodeModel *changes() const { return m_changes; }
    bool canComment() const;
    Write *commenting() const { return m_commenting; }
    Write *filing() const { return m_filing; }

    Q_INVOKABLE void toggleWholeGoal();
    /// `file` is a place in `changes.files`.
    Q_INVOKABLE void toggleReviewed(int file);
    /// Both quote the selected lines with the note. On success they drop the selection and emit `remarked`.
    Q_INVOKABLE void comment();
    Q_INVOKABLE void fileIssue(const QString &title);

Q_SIGNALS:
    void subjectChanged();
    void issueChanged();
    void scopeChanged();
    void noteChanged();
    void canCommentChanged();
    void remarked();
    void filed(const QString &issue);

protected:
    void follow() override;

private:
    LineRemark remark() const;
    void finishRemark();

    QString m_subject, m_issue, m_goal, m_commit, m_note;
    bool m_isWholeGoal = false;
    ReviewCommitList *m_commits = new ReviewCommitList(this);
    CodeModel *m_changes = new CodeModel(this);
    Write *m_marking = new Write(this, {.announcesErrors = true, .undoable = true});
    Write *m_commenting = new Write(this, {.undoable = true});
    Write *m_filing = new Write(this, {.undoable = true});
};

} // namespace dd
