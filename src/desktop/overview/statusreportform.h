#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "service/project/statusreport.h"

namespace dd {

/// The status report for a period, as Markdown.
class StatusReportForm : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// An age, such as "1w".
    Q_PROPERTY(QString since MEMBER m_since NOTIFY sinceChanged)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY changed)

public:
    StatusReportForm() { connect(this, &StatusReportForm::sinceChanged, this, &StatusReportForm::refollow); }

    QString text() const { return *m_report; }
    Problem problem() const { return m_report.problem(); }

Q_SIGNALS:
    void sinceChanged();
    void changed();

protected:
    void follow() override
    {
        if (isActive())
            m_report.follow(
                project(), [since = m_since](Session &session) { return writeStatusReport(session, since); });
        else
            m_report.pause();
    }

private:
    QString m_since = QStringLiteral("1w");
    Live<QString> m_report{[this] { Q_EMIT changed(); }};
};

} // namespace dd
