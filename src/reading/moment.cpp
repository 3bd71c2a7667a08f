#include "reading/moment.h"

#include "base/text.h"
#include "log/ids.h"

#include <QDateTime>
#include <QRegularExpression>

namespace dd {

Result<std::int64_t> parseMoment(const QString &text, std::int64_t now)
{
    static const QRegularExpression age("^(\\d{1,6})([mhdw])$");
    if (const auto match = age.match(text.trimmed()); match.hasMatch()) {
        constexpr std::array<std::int64_t, 4> Units{60'000, 3'600'000, DayMs, 7 * DayMs};
        const auto unit = static_cast<std::size_t>(QStringLiteral("mhdw").indexOf(match.captured(2)));
        return now - match.captured(1).toLongLong() * Units[unit];
    }
    const QDateTime moment = QDateTime::fromString(text.trimmed(), Qt::ISODateWithMs);
    if (!moment.isValid()) {
        return fail(
            ErrorCode::Usage, Msg::tr("“%1” is not a time.").arg(shortened(text, 40)),
            Msg::tr(
                "Give a date such as 2027-01-15, a time such as 2027-01-15T08:00, or an age such as 3d."));
    }
    return moment.toMSecsSinceEpoch();
}

Result<std::int64_t> parseDeadline(const QString &text, std::int64_t now)
{
    static const QRegularExpression span(R"(^\+?(\d{1,6})([smhdw])$)");
    const auto match = span.match(text.trimmed());
    if (!match.hasMatch())
        return parseMoment(text, now).map_error([](Error error) {
            error.hint = Msg::tr("Give a time such as 2027-01-15T08:00, or a span such as 8h.");
            return error;
        });
    if (match.captured(2) == "s")
        return now + match.captured(1).toLongLong() * 1000;
    return parseMoment(match.captured(1) + match.captured(2), 0).map([&](std::int64_t ago) {
        return now - ago;
    });
}

} // namespace dd
