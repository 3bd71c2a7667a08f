#include "desktop/away/awayform.h"

#include "desktop/away/webhook.h"

namespace dd {

void AwayForm::load()
{
    constexpr int Evening = 22, Morning = 7;
    const AwaySettings saved = m_notifier->settings();
    m_address = saved.address.toString();
    m_isSlack = saved.isSlack;
    m_delayMinutes = saved.delayMinutes;
    m_hasQuietHours = saved.quietFrom != saved.quietUntil;
    m_quietFrom = m_hasQuietHours ? saved.quietFrom : Evening;
    m_quietUntil = m_hasQuietHours ? saved.quietUntil : Morning;
    m_hasArrived = false;
    m_problem = m_notifier->problem();
    Q_EMIT changed();
}

void AwayForm::type(const QString &address)
{
    m_address = address;
    m_isSlack = address.contains("hooks") || (m_isSlack && !address.contains("ntfy"));
    m_hasArrived = false;
    m_problem = {};
    Q_EMIT changed();
}

Result<AwaySettings> AwayForm::check()
{
    Result<AwaySettings> settings = AwaySettings::addressFrom(m_address).map([this](const QUrl &address) {
        return AwaySettings{address, m_isSlack, m_delayMinutes, m_hasQuietHours ? m_quietFrom : 0,
                            m_hasQuietHours ? m_quietUntil : 0};
    });
    if (settings && m_hasQuietHours && m_quietFrom == m_quietUntil)
        settings = fail(ErrorCode::Usage, tr("Quiet hours must end at another hour than they begin."));
    m_problem = Problem::of(settings);
    m_hasArrived = false;
    Q_EMIT changed();
    return settings;
}

void AwayForm::test()
{
    const Result<AwaySettings> settings = check();
    if (!settings || settings->address.isEmpty() || std::exchange(m_isTesting, true))
        return;
    Q_EMIT changed();
    postToWebhook(m_notifier->network(), *settings,
                  tr("This is a test. Deaddrop will write here when something needs you."),
                  [form = QPointer(this)](const Result<> &outcome) {
                      if (!form)
                          return;
                      form->m_isTesting = false;
                      form->m_hasArrived = outcome.has_value();
                      form->m_problem = Problem::of(outcome);
                      Q_EMIT form->changed();
                  });
}

bool AwayForm::save()
{
    return check()
        .map([this](const AwaySettings &settings) { m_notifier->setSettings(settings); })
        .has_value();
}

QList<Choice> AwayForm::hours()
{
    const QString format = QLocale().timeFormat(QLocale::ShortFormat).remove(":ss");
    QList<Choice> choices;
    for (int hour = 0; hour < 24; ++hour)
        choices << Choice{QString::number(hour), QLocale().toString(QTime(hour, 0), format)};
    return choices;
}

} // namespace dd
