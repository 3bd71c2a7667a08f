#include "desktop/away/awaysettings.h"

namespace dd {

AwaySettings AwaySettings::fromMap(const QVariantMap &map)
{
    return {addressFrom(map["address"].toString()).value_or(QUrl()), map["style"] == "slack",
            map.value("delayMinutes", AwaySettings().delayMinutes).toInt(), map["quietFrom"].toInt(),
            map["quietUntil"].toInt()};
}

QVariantMap AwaySettings::toMap() const
{
    return {{"address", address.toString(QUrl::FullyEncoded)},
            {"style", isSlack ? "slack" : "ntfy"},
            {"delayMinutes", delayMinutes},
            {"quietFrom", quietFrom},
            {"quietUntil", quietUntil}};
}

Result<QUrl> AwaySettings::addressFrom(const QString &typed)
{
    QUrl url(typed.trimmed(), QUrl::StrictMode);
    if (typed.trimmed().isEmpty() ||
        (url.isValid() && !url.host().isEmpty() && (url.scheme() == "https" || url.scheme() == "http")))
        return url;
    return fail(ErrorCode::BadUrl, Msg::tr("That is no web address."),
                Msg::tr("Give the whole address, which starts with https://."));
}

bool AwaySettings::isQuietAt(QTime time) const
{
    constexpr int Day = 24;
    return (time.hour() - quietFrom + Day) % Day < (quietUntil - quietFrom + Day) % Day;
}

} // namespace dd
