#pragma once

#include <QStringList>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

/// Helpers for UTF-8 text. Those that trim, count and compare match JavaScript, so that results agree with
/// Epiq's.
namespace dd {

/// Converts UTF-8 to a QString.
inline QString qs(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline std::string_view viewOf(const QByteArray &bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

inline QByteArray toByteArray(std::string_view bytes)
{
    return {bytes.data(), static_cast<qsizetype>(bytes.size())};
}

template <class Range, class Value>
bool contains(const Range &range, const Value &value)
{
    return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

/// Trims as ECMAScript does, which includes CR, the no-break space and the byte-order mark.
std::string_view trimmed(std::string_view text);
/// Converts text to Epiq's one-line form: trimmed, with single spaces and no control characters.
std::string oneLine(std::string_view text);
std::string lowerCased(std::string_view text);
std::string upperCased(std::string_view text);
bool sameIgnoringCase(std::string_view a, std::string_view b);

/// The length of UTF-8 text in UTF-16 code units, which is how Epiq counts.
std::size_t utf16Length(std::string_view text);
/// Compares UTF-8 texts in the order of their UTF-16 code units, as Epiq does. Negative if `a` comes first.
int compareUtf16(std::string_view a, std::string_view b);

/// Shortens text to at most `units` UTF-16 units, ending in an ellipsis if it was cut. It never cuts inside
/// what a reader sees as one character.
QString shortened(const QString &text, qsizetype units);
/// The first twenty names with commas between them, and a count of the rest.
QString someOf(QStringList names);
/// Formats milliseconds since 1970 as ISO 8601 in UTC.
QString isoTime(std::int64_t milliseconds);

} // namespace dd
