#pragma once

#include <QStringList>

#include <cstdint>

namespace dd {

/// Reads dates as trackers and spreadsheets spell them. A time with no zone is UTC.
class DateReader
{
public:
    /// `samples` settle whether 03/04/2027 has its day or its month first.
    explicit DateReader(const QStringList &samples);

    /// Parses a date into milliseconds since 1970. It returns 0 for an empty text, and also for an unreadable
    /// one, which `warnings` then reports.
    std::int64_t read(const QString &text);
    static bool looksLikeDate(const QString &text);
    /// Messages for the user about the dates so far that were ambiguous or unreadable.
    QStringList warnings() const;

private:
    enum class Order : std::uint8_t { Unknown, DayFirst, MonthFirst };

    Order m_order = Order::Unknown;
    QString m_guessed, m_unreadable;
    int m_failures = 0;
};

} // namespace dd
