#include "interchange/dates.h"

#include "base/result.h"
#include "base/text.h"
#include "base/times.h"
#include "interchange/columns.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

namespace dd {

namespace {

const QRegularExpression &numericDate()
{
    static const QRegularExpression form(R"(^(\d{1,4})([-/.年년]) ?(\d{1,2})(?:\2|[月월]) ?(\d{1,4})(?!\d))");
    return form;
}

int fullYear(int year)
{
    return year >= 100 ? year : year + (year < 70 ? 2000 : 1900);
}

/// 0 if it is no month's name in a language that Jira has, nor the start of one.
int monthNamed(const QString &name)
{
    static const QHash<QString, int> months = [] {
        QHash<QString, int> names{{"mrz", 3}};
        for (const QString &language : QString("en de fr es pt it nl pl ru sv da nb cs tr zh").split(u' ')) {
            const QLocale locale(language);
            for (int month = 1; month <= 12; ++month) {
                for (const QString &spelt : {locale.monthName(month, QLocale::ShortFormat),
                                             locale.monthName(month), locale.standaloneMonthName(month)}) {
                    const QString letters = spelt.front().isDigit() ? QString() : lettersOf(spelt);
                    for (qsizetype size = letters.size();
                         size > 0 && size >= std::min<qsizetype>(letters.size(), 3); --size)
                        names.insert(letters.left(size), names.value(letters.left(size), month));
                }
            }
        }
        return names;
    }();
    // Such as 10月.
    return name.front().isDigit() ? name.chopped(1).toInt() : months.value(lettersOf(name));
}

/// Such as "14/Dec/25", "14 de diciembre de 2025", "2025-Dec-14" and "Sun Dec 14 2025".
QDate dateWithMonthName(const QString &text)
{
    static const QRegularExpression monthSecond(
        R"((?<![\d:])(\d{1,4})(?:st|nd|rd|th)?[-/. ]+(?:de )?(\pL+|\d\d?[月월])[-/., ]+(?:de )?(\d{1,4})(?![\d:]))"),
        monthFirst(R"((\pL+)[-/., ]+(\d{1,2})(?:st|nd|rd|th)?,? (?:[\d:]+ \w+ )?(\d{4}))");
    if (const auto match = monthSecond.match(text); match.hasMatch()) {
        const int year = match.capturedLength(1) > 2 ? 1 : 3;
        return {fullYear(match.captured(year).toInt()), monthNamed(match.captured(2)),
                match.captured(4 - year).toInt()};
    }
    const auto match = monthFirst.match(text);
    return match.hasMatch()
               ? QDate(match.captured(3).toInt(), monthNamed(match.captured(1)), match.captured(2).toInt())
               : QDate();
}

/// The time of day in a text, whether it has a zone, and that zone's offset.
std::tuple<QTime, bool, int> timeIn(const QString &text)
{
    static const QRegularExpression form(
        R"((\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d{1,3})\d*)?)?\s*(?:[ap]\.? ?m\.?)?\s*(GMT|UTC|Z)?(?:([-+])(\d\d):?(\d\d)?)?)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression half(
        R"((\d\s*p\.?\s?m\b|nachm|下午|午後|오후)|\d\s*a\.?\s?m\b|vorm|上午|午前|오전)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const auto match = form.match(text);
    if (!match.hasMatch())
        return {};
    const auto number = [&](int group) { return match.captured(group).toInt(); };
    const auto ofDay = half.match(text);
    const QTime time(ofDay.hasMatch() ? number(1) % 12 + (ofDay.capturedLength(1) > 0 ? 12 : 0) : number(1),
                     number(2), number(3), match.captured(4).leftJustified(3, u'0').toInt());
    return {time, match.capturedLength(5) + match.capturedLength(6) > 0,
            (number(7) * 60 + number(8)) * (match.captured(6) == "-" ? -60 : 60)};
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

bool DateReader::isUnset(const QString &text)
{
    return text.isEmpty() || text.startsWith("0001-01-01") || text.startsWith("1970-01-01T00:00:00") ||
           text == "None" || text == "null";
}

QDate DateReader::dayIn(const QString &text)
{
    const auto match = numericDate().match(text);
    if (!match.hasMatch())
        return dateWithMonthName(text);
    const int first = match.captured(1).toInt();
    const int second = match.captured(3).toInt();
    const int last = match.captured(4).toInt();
    if (match.capturedLength(1) > 2)
        return {first, second, last};
    const bool dayFirst =
        m_order == Order::Unknown ? match.captured(2) != "/" || first > 12 : m_order == Order::DayFirst;
    if (m_order == Order::Unknown && !dayFirst && first != second && second <= 12)
        m_guessed = match.captured();
    return {fullYear(last), dayFirst ? second : first, dayFirst ? first : second};
}

DateReader::Written DateReader::parse(const QString &given)
{
    const QString text = given.trimmed().left(100).normalized(QString::NormalizationForm_KC);
    if (isUnset(text))
        return {};
    // A spreadsheet's days since 1899, or else seconds or milliseconds since 1970.
    const double number = QString(text).replace(u',', u'.').toDouble();
    if (const bool isDays = number > 25569 && number < 80000; isDays || (number > 3e8 && number < 1e13)) {
        const auto time = QDateTime::fromSecsSinceEpoch(std::llround(isDays ? (number - 25569) * 86400
                                                                     : number < 1e11 ? number
                                                                                     : number / 1000),
                                                        QTimeZone::utc());
        return {time.date(), isDays && number == std::floor(number) ? QTime() : time.time(), !isDays};
    }
    if (const QDate day = dayIn(text); day.year() > 1970) {
        const auto [time, hasZone, offset] = timeIn(text);
        return {day, time, hasZone, offset};
    }
    ++m_failures;
    m_unreadable = text;
    return {};
}

std::int64_t DateReader::read(const QString &text)
{
    const auto [day, time, hasZone, offset] = parse(text);
    if (!time.isValid())
        return day.isValid() ? timeOfDate(day) : 0;
    const std::int64_t moment =
        hasZone ? timeOfDate(day) + time.msecsSinceStartOfDay() - std::int64_t(offset) * 1000
                : QDateTime(day, time).toMSecsSinceEpoch();
    // One that is written as midnight is mostly meant as a date. Any other must not come to look like one.
    return bareDateOf(moment).isValid() && time != QTime(0, 0) ? moment + 1 : moment;
}

QDate DateReader::readDay(const QString &text)
{
    return parse(text).day;
}

QStringList DateReader::warnings() const
{
    QStringList all;
    if (!m_guessed.isEmpty())
        all << Msg::tr("Dates such as %1 could have the day or the month first, and were read with the month "
                       "first.")
                   .arg(m_guessed);
    if (m_failures > 0)
        all << Msg::tr("Dates that could not be read, such as “%1”, were kept as text: %2.")
                   .arg(shortened(m_unreadable, 40), QString::number(m_failures));
    return all;
}

} // namespace dd
