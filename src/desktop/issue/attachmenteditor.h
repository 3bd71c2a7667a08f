#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"

#include <QUrl>

namespace dd {

/// Attaches images to an issue, and deletes them.
class AttachmentEditor : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString issue MEMBER m_issue NOTIFY issueChanged REQUIRED)
    /// Its problem is forgotten when the issue changes.
    Q_PROPERTY(dd::Write *adding READ adding CONSTANT)
    Q_PROPERTY(dd::Write *removing READ removing CONSTANT)

public:
    AttachmentEditor();

    Q_INVOKABLE void addFile(const QUrl &file);
    Q_INVOKABLE void addFiles(const QList<QUrl> &files);
    /// Attaches the clipboard's image, if it holds one, made small enough.
    Q_INVOKABLE void addPasted();
    Q_INVOKABLE void remove(const QString &attachment);

    Write *adding() const { return m_adding; }
    Write *removing() const { return m_removing; }

Q_SIGNALS:
    void issueChanged();

private:
    QString m_issue;
    Write *m_adding = new Write(this, {.queues = true, .undoable = true});
    Write *m_removing = new Write(this, {.undoable = true});
};

} // namespace dd
