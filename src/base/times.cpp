#include "base/times.h"

namespace dd {

namespace {

constexpr std::int64_t MillisecondsInADay = 86'400'000;
constexpr std::int64_t JulianDayOf1970 = 2'440'588;

} // namespace

std::int64_t timeOfDate(QDate date)
{
    return (date.toJulianDay() - JulianDayOf1970) * MillisecondsInADay;
}

QDate bareDateOf(std::int64_t time)
{
    return time > 0 && time % MillisecondsInADay == 0
               ? QDate::fromJulianDay(time / MillisecondsInADay + JulianDayOf1970)
               : QDate();
}

std::int64_t localMomentOf(std::int64_t time)
{
    const QDate date = bareDateOf(time);
    return date.isValid() ? QDateTime(date, QTime(12, 0)).toMSecsSinceEpoch() : time;
}

} // namespace dd
