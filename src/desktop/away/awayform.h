#pragma once

#include "desktop/away/awaynotifier.h"
#include "desktop/binding/values.h"

namespace dd {

/// The form for AwaySettings. Nothing applies until it is saved.
class AwayForm : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::AwayNotifier *notifier MEMBER m_notifier NOTIFY changed REQUIRED)
    Q_PROPERTY(QString address MEMBER m_address NOTIFY changed)
    Q_PROPERTY(bool isSlack MEMBER m_isSlack NOTIFY changed)
    Q_PROPERTY(int delayMinutes MEMBER m_delayMinutes NOTIFY changed)
    Q_PROPERTY(bool hasQuietHours MEMBER m_hasQuietHours NOTIFY changed)
    Q_PROPERTY(int quietFrom MEMBER m_quietFrom NOTIFY changed)
    Q_PROPERTY(int quietUntil MEMBER m_quietUntil NOTIFY changed)
    /// The hours of a day, by number.
    Q_PROPERTY(QList<dd::Choice> hours READ hours CONSTANT)
    /// How the last test or attempt to save went.
    Q_PROPERTY(bool isTesting MEMBER m_isTesting NOTIFY changed)
    Q_PROPERTY(bool hasArrived MEMBER m_hasArrived NOTIFY changed)
    Q_PROPERTY(dd::Problem problem MEMBER m_problem NOTIFY changed)

public:
    Q_INVOKABLE void load();
    /// Takes a newly typed address, and the kind of service that it looks like.
    Q_INVOKABLE void type(const QString &address);
    Q_INVOKABLE void test();
    /// False if `problem` says why not.
    Q_INVOKABLE bool save();

    static QList<Choice> hours();

Q_SIGNALS:
    void changed();

private:
    Result<AwaySettings> check();

    AwayNotifier *m_notifier = nullptr;
    QString m_address;
    bool m_isSlack = false, m_hasQuietHours = false, m_isTesting = false, m_hasArrived = false;
    int m_delayMinutes = 0, m_quietFrom = 0, m_quietUntil = 0;
    Problem m_problem;
};

} // namespace dd
