#pragma once

#include <QString>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace dd {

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
/// Epiq's one-line form: no control characters, single spaces, trimmed.
std::string oneLine(std::string_view text);
std::string lowerCased(std::string_view text);
std::string upperCased(std::string_view text);
bool sameIgnoringCase(std::string_view a, std::string_view b);

/// Epiq counts and compares text in UTF-16 code units.
std::size_t utf16Length(std::string_view text);
int compareUtf16(std::string_view a, std::string_view b);

/// At most `units` long with an ellipsis, never cut inside what a reader sees as one character.
QString shortened(const QString &text, qsizetype units);
QString isoTime(std::int64_t milliseconds);

} // namespace dd
