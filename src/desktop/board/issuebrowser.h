#pragma once

#include "desktop/shell/navigatedcontroller.h"

namespace dd {

/// What the controllers of the board and the list share: the issue that the keyboard is on, and selecting.
class IssueBrowser : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use one of its subclasses")
    /// The id of the issue that the keyboard is on, or empty.
    Q_PROPERTY(QString current READ current NOTIFY currentChanged)

public:
    QString current() const { return m_current; }
    /// Selects every issue that has been read so far.
    Q_INVOKABLE void selectAll();

Q_SIGNALS:
    void currentChanged();

protected:
    void setCurrent(const QString &issue);
    /// Moves the keyboard to an issue, and the panel too if that is open.
    void stepTo(const QString &issue);
    /// With Shift a click selects a range, and with Control one more or fewer. False if it had neither.
    bool selectByClick(const QString &issue, int modifiers);

    /// The ids that a Shift-click on `to` selects, when the selection began at `from`.
    virtual QStringList issuesBetween(const QString &from, const QString &to) const = 0;
    virtual QStringList allIssues() const = 0;

private:
    QString m_current;
};

} // namespace dd
