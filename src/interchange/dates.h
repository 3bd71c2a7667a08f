#pragma once

#include <QDateTime>
#include <QStringList>

#include <cstdint>

namespace dd {

/// Reads dates as trackers and spreadsheets spell them. A time with no zone is local.
class DateReader
{
public:
    /// `samples` settle whether 03/04/2027 has its day or its month first.
    explicit DateReader(const QStringList &samples);

    /// Parses a date into milliseconds since 1970, and one with no time as `timeOfDate` does. It returns 0
    /// for an empty text, and also for an unreadable one, which `warnings` then reports.
    std::int64_t read(const QString &text);
    /// The same for the day as it is written, in whatever zone.
    QDate readDay(const QString &text);
    static bool looksLikeDate(const QString &text);
    /// Whether it is what a program writes for a time that was never set.
    static bool isUnset(const QString &text);
    /// Messages for the user about the dates so far that were ambiguous or unreadable.
    QStringList warnings() const;

private:
    enum class Order : std::uint8_t { Unknown, DayFirst, MonthFirst };

    /// Its time is null if it has none, and its offset from UTC is in seconds.
    struct Written {
        QDate day;
        QTime time;
        bool hasZone = false;
        int offset = 0;
    };
    Written parse(const QString &given);
    QDate dayIn(const QString &text);

    Order m_order = Order::Unknown;
    QString m_guessed, m_unreadable;
    int m_failures = 0;
};

} // namespace dd
