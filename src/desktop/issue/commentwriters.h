#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"

namespace dd {

/// Adds a comment to an issue.
class CommentSender : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString issue MEMBER m_issue NOTIFY changed REQUIRED)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)
    Q_PROPERTY(bool canSend READ canSend NOTIFY changed)
    Q_PROPERTY(dd::Write *sending READ sending CONSTANT)

public:
    CommentSender();

    Q_INVOKABLE void send();

    bool canSend() const { return !m_text.trimmed().isEmpty() && !m_sending->isBusy(); }
    Write *sending() const { return m_sending; }

Q_SIGNALS:
    void changed();
    /// The panel may have gone on from that issue by now.
    void sent(const QString &issue);

private:
    QString m_issue, m_text;
    Write *m_sending = new Write(this, {.undoable = true, .fitsExcerpt = true});
};

/// Rewords or deletes one of the person's own comments.
class CommentEditor : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// Its id.
    Q_PROPERTY(QString comment MEMBER m_comment NOTIFY commentChanged REQUIRED)
    Q_PROPERTY(dd::Write *saving READ saving CONSTANT)

public:
    using Controller::Controller;

    Q_INVOKABLE void save(const QString &text);
    Q_INVOKABLE void remove();

    Write *saving() const { return m_saving; }

Q_SIGNALS:
    void commentChanged();
    void saved();

private:
    QString m_comment;
    Write *m_saving = new Write(this, {.undoable = true});
    Write *m_removing = new Write(this, {.announcesErrors = true, .undoable = true});
};

} // namespace dd
