#include "base/text.h"

#include "base/result.h"

#include <QDateTime>
#include <QTextBoundaryFinder>
#include <QTimeZone>

#include <array>
#include <utility>

namespace dd {

namespace {

/// The length in bytes of the white-space character that starts `text`, or 0.
std::size_t leadingSpace(std::string_view text)
{
    static constexpr std::array<std::string_view, 8> Wide{"\u00a0", "\u1680", "\u2028", "\u2029",
                                                          "\u202f", "\u205f", "\u3000", "\ufeff"};
    if (text.empty())
        return 0;
    const auto first = static_cast<unsigned char>(text[0]);
    if (first < 0x80)
        return first == ' ' || (first >= '\t' && first <= '\r') ? 1 : 0;
    if (text.size() >= 3 && text.starts_with("\xe2\x80") && static_cast<unsigned char>(text[2]) <= 0x8a)
        return 3;
    const auto *found = std::ranges::find_if(Wide, [&](auto space) { return text.starts_with(space); });
    return found == Wide.end() ? 0 : found->size();
}

std::size_t trailingSpace(std::string_view text)
{
    for (std::size_t size = 1; size <= std::min<std::size_t>(3, text.size()); ++size) {
        if (leadingSpace(text.substr(text.size() - size)) == size)
            return size;
    }
    return 0;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    while (const auto size = leadingSpace(text))
        text.remove_prefix(size);
    while (const auto size = trailingSpace(text))
        text.remove_suffix(size);
    return text;
}

std::string oneLine(std::string_view text)
{
    std::string line;
    bool gap = false;
    while (!text.empty()) {
        const auto byte = static_cast<unsigned char>(text[0]);
        std::size_t size = 1;
        if ((byte < 0x20 && byte != '\t' && byte != '\n') || byte == 0x7f) {
            // Dropped.
        } else if (byte == 0xc2 && text.size() > 1 && static_cast<unsigned char>(text[1]) < 0xa0) {
            size = 2;
        } else if (const auto space = leadingSpace(text)) {
            size = space;
            gap = !line.empty();
        } else {
            if (std::exchange(gap, false))
                line += ' ';
            line += text[0];
        }
        text.remove_prefix(size);
    }
    return line;
}

std::string lowerCased(std::string_view text)
{
    return qs(text).toLower().toStdString();
}

std::string upperCased(std::string_view text)
{
    std::string upper(text);
    for (char &c : upper) {
        if (static_cast<unsigned char>(c) >= 0x80)
            return qs(text).toUpper().toStdString();
        if (c >= 'a' && c <= 'z')
            c = static_cast<char>(c - 'a' + 'A');
    }
    return upper;
}

bool sameIgnoringCase(std::string_view a, std::string_view b)
{
    return a == b || qs(a).compare(qs(b), Qt::CaseInsensitive) == 0;
}

std::size_t utf16Length(std::string_view text)
{
    std::size_t units = 0;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        units += static_cast<std::size_t>((byte & 0xc0) != 0x80) + static_cast<std::size_t>(byte >= 0xf0);
    }
    return units;
}

int compareUtf16(std::string_view a, std::string_view b)
{
    const auto [left, right] = std::ranges::mismatch(a, b);
    if (left == a.end() || right == b.end())
        return static_cast<int>(right == b.end()) - static_cast<int>(left == a.end());
    // UTF-8 sorts as UTF-16 does, except that U+E000 to U+FFFF follow the surrogate pairs.
    const auto weight = [](char c) {
        const int byte = static_cast<unsigned char>(c);
        return byte == 0xee || byte == 0xef ? byte + 0x100 : byte;
    };
    return weight(*left) - weight(*right);
}

QString shortened(const QString &text, qsizetype units)
{
    if (text.size() <= units)
        return text;
    const QString head = text.left(units + 32);
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, head);
    finder.setPosition(std::max<qsizetype>(0, units - 1));
    const auto end = finder.isAtBoundary() ? finder.position() : finder.toPreviousBoundary();
    return text.left(std::max<qsizetype>(0, end)) + u'…';
}

QString someOf(QStringList names)
{
    constexpr qsizetype Most = 20;
    names.removeDuplicates();
    const auto more = static_cast<int>(names.size() - Most);
    return names.mid(0, Most).join(", ") +
           (more > 0 ? u' ' + Msg::tr("and %n more", nullptr, more) : QString());
}

QString isoTime(std::int64_t milliseconds)
{
    return QDateTime::fromMSecsSinceEpoch(milliseconds, QTimeZone::utc())
        .toString(u"yyyy-MM-ddTHH:mm:ss.zzz'Z'");
}

} // namespace dd
