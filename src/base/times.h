#pragma once

#include <QDateTime>

/// Times are milliseconds since 1970. An import can also bring a date with no time, which is the same date in
/// every zone. It is kept as that day's first millisecond in UTC.
namespace dd {

std::int64_t timeOfDate(QDate date);
/// The date that a time stands for, or a null one if it is a moment.
QDate bareDateOf(std::int64_t time);
/// For counting by local days: a bare date becomes the noon of that day here, and a moment stays as it is.
std::int64_t localMomentOf(std::int64_t time);

} // namespace dd
