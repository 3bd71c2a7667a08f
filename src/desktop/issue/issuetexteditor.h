#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"

namespace dd {

/// An edit of an issue's title or description. It remembers the value that the edit began from, so that it
/// can tell when someone else has changed that meanwhile.
class IssueTextEditor : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString issue MEMBER m_issue NOTIFY changed REQUIRED)
    /// Otherwise it edits the description.
    Q_PROPERTY(bool isTitle MEMBER m_isTitle NOTIFY changed)
    /// What the issue has now, and what is in the box.
    Q_PROPERTY(QString value MEMBER m_value NOTIFY changed)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)

    Q_PROPERTY(bool begun READ hasBegun NOTIFY changed)
    /// Whether saving would replace a version that the person has not edited from.
    Q_PROPERTY(bool conflicts READ conflicts NOTIFY changed)
    /// The edit in a form to keep and `restore`. Empty if there is none.
    Q_PROPERTY(QString draft READ draft NOTIFY changed)
    Q_PROPERTY(dd::Write *saving READ saving CONSTANT)

public:
    using Controller::Controller;

    /// Starts from the value, unless an edit is under way.
    Q_INVOKABLE void begin();
    Q_INVOKABLE void restore(const QString &draft);
    /// An unchanged text is not written, since that would make it the person's own.
    Q_INVOKABLE void save();
    Q_INVOKABLE void end();

    bool hasBegun() const { return m_base.has_value(); }
    bool conflicts() const { return m_base && *m_base != m_value && m_text != m_value; }
    QString draft() const;
    Write *saving() const { return m_saving; }

Q_SIGNALS:
    void changed();
    /// The box should now hold this.
    void textReplaced(const QString &text);
    /// The edit was saved or given up.
    void ended();

private:
    void replace(std::optional<QString> base, const QString &text);

    QString m_issue, m_value, m_text;
    bool m_isTitle = false;
    std::optional<QString> m_base;
    Write *m_saving = new Write(this, {.undoable = true, .fitsExcerpt = true});
};

} // namespace dd
