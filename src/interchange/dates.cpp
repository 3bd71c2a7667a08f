#include "interchange/dates.h"

#include "base/result.h"
#include "base/text.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace dd {

namespace {

const QRegularExpression &numericDate()
{
    static const QRegularExpression form(R"(^(\d{1,4})([-/.]) ?(\d{1,2})\2 ?(\d{1,4})(?!\d))");
    return form;
}

int fullYear(int year)
{
    return year >= 100 ? year : year + (year < 70 ? 2000 : 1900);
}

/// Such as "14/Dec/25", "14 December 2025" and "Sun Dec 14 2025".
QDate dateWithMonthName(const QString &text)
{
    static const QString months = "janfebmaraprmayjunjulaugsepoctnovdec";
    static const QRegularExpression form(
        R"((?:(\d{1,2})[-/. ]+)?\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/., ]+(\d{1,4})(?:(?:st|nd|rd|th)?,? (\d{4}))?)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = form.match(text);
    const auto month = static_cast<int>(months.indexOf(match.captured(2).toLower()) / 3 + 1);
    const bool dayFirst = match.capturedLength(1) > 0;
    if (!match.hasMatch() || (!dayFirst && match.capturedLength(4) == 0))
        return {};
    return {fullYear(match.captured(dayFirst ? 3 : 4).toInt()), month,
            match.captured(dayFirst ? 1 : 3).toInt()};
}

std::int64_t millisecondsIntoDay(const QString &text)
{
    static const QRegularExpression form(
        R"((\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d{1,3})\d*)?)?\s*(?:([ap])\.?m\.?)?\s*(?:GMT|UTC)?(?:([-+])(\d\d):?(\d\d)?)?)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const auto match = form.match(text);
    const auto number = [&](int group) { return match.captured(group).toLongLong(); };
    const std::int64_t hour = match.capturedLength(5) == 0
                                  ? number(1)
                                  : number(1) % 12 + (match.captured(5).toLower() == "p" ? 12 : 0);
    const std::int64_t zone = (number(7) * 60 + number(8)) * (match.captured(6) == "-" ? -1 : 1);
    return ((hour * 60 + number(2) - zone) * 60 + number(3)) * 1000 +
           match.captured(4).leftJustified(3, u'0').toLongLong();
}

} // namespace

DateReader::DateReader(const QStringList &samples)
{
    for (const QString &sample : samples) {
        const auto match = numericDate().match(sample.trimmed());
        if (match.hasMatch() && match.capturedLength(1) < 3 &&
            std::max(match.captured(1).toInt(), match.captured(3).toInt()) > 12) {
            m_order = match.captured(1).toInt() > 12 ? Order::DayFirst : Order::MonthFirst;
            return;
        }
    }
}

bool DateReader::looksLikeDate(const QString &text)
{
    return text.size() < 40 && (text.contains(numericDate()) || dateWithMonthName(text).isValid());
}

std::int64_t DateReader::read(const QString &given)
{
    const QString text = given.trimmed().left(100);
    // Go writes this for a time that was never set.
    if (text.isEmpty() || text.startsWith("0001-01-01"))
        return 0;
    bool isNumber = false;
    if (const double number = QString(text).replace(u',', u'.').toDouble(&isNumber);
        isNumber && number > 25569 && number < 1e13) {
        // A spreadsheet's days since 1899, or else seconds or milliseconds since 1970.
        if (number < 80000 || number > 3e8)
            return std::llround(number < 80000  ? (number - 25569) * 86400
                                : number < 1e11 ? number
                                                : number / 1000) *
                   1000;
    }
    QDate date;
    if (const auto match = numericDate().match(text); match.hasMatch()) {
        const int first = match.captured(1).toInt();
        const int second = match.captured(3).toInt();
        const int last = match.captured(4).toInt();
        const bool dayFirst =
            m_order == Order::Unknown ? match.captured(2) != "/" || first > 12 : m_order == Order::DayFirst;
        if (m_order == Order::Unknown && match.capturedLength(1) < 3 && !dayFirst && first != second &&
            second <= 12)
            m_guessed = match.captured();
        date = match.capturedLength(1) > 2
                   ? QDate(first, second, last)
                   : QDate(fullYear(last), dayFirst ? second : first, dayFirst ? first : second);
    } else {
        date = dateWithMonthName(text);
    }
    if (date.year() > 1970)
        return (date.toJulianDay() - QDate(1970, 1, 1).toJulianDay()) * 86'400'000 +
               millisecondsIntoDay(text);
    ++m_failures;
    m_unreadable = text;
    return 0;
}

QStringList DateReader::warnings() const
{
    QStringList all;
    if (!m_guessed.isEmpty())
        all << Msg::tr("Dates such as %1 could have the day or the month first, and were read with the month "
                       "first.")
                   .arg(m_guessed);
    if (m_failures > 0)
        all << Msg::tr("Dates that could not be read, such as “%1”, were left out: %2.")
                   .arg(shortened(m_unreadable, 40), QString::number(m_failures));
    return all;
}

} // namespace dd
