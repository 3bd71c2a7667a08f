#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"
#include "service/gate/adopting.h"

namespace dd {

/// What a person can do with an issue as an order: make it one, let it run or stop it, and send it back.
class OrderEditor : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString issue MEMBER m_issue NOTIFY issueChanged REQUIRED)
    /// All that `adopt` would clear, with invisible characters spelled out, and the scanner's warnings about
    /// it.
    Q_PROPERTY(QString adoptedText READ adoptedText NOTIFY previewed)
    Q_PROPERTY(QString adoptedAlarms READ adoptedAlarms NOTIFY previewed)

    /// What all the forms here run.
    Q_PROPERTY(dd::Write *write MEMBER m_write CONSTANT)

public:
    using Controller::Controller;

    QString adoptedText() const;
    QString adoptedAlarms() const;
    Write *write() const { return m_write; }

    /// Reads once, so that the text cannot change under the person's eyes.
    Q_INVOKABLE void previewAdoption();
    /// Adopts exactly what was previewed, or fails.
    Q_INVOKABLE void adopt();
    /// `until` is a time or a span.
    Q_INVOKABLE void letRun(const QString &until);
    Q_INVOKABLE void stop();
    Q_INVOKABLE void sendBack(const QString &text);

Q_SIGNALS:
    void issueChanged();
    void previewed();

private:
    QString m_issue;
    AdoptIssues m_adoption;
    std::vector<Relay> m_shown;
    Write *m_previewing = new Write(this, {.announcesErrors = true});
    Write *m_stopping = new Write(this, {.announcesErrors = true});
    Write *m_write = new Write(this, {});
};

} // namespace dd
