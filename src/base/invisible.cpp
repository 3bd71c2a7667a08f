#include "base/invisible.h"

#include <algorithm>

namespace dd {

namespace {

bool isTagLetter(char32_t c)
{
    return c >= 0xe0020 && c <= 0xe007e;
}

bool isNeededAfter(char32_t previous, char32_t c)
{
    const bool symbol = previous > 0x2000 && (QChar::isSymbol(previous) || previous >= 0x1f000);
    if (c == 0xfe0f || c == 0xfe0e)
        return (symbol || previous == 0x2139 || previous == 0x203c) && !isDrawnBlank(previous);
    if (c != 0x200d && c != 0x200c)
        return false;
    const bool joiningScript = previous >= 0x600 && previous <= 0xdff && !isDrawnBlank(previous);
    return joiningScript || (c == 0x200d && (previous == 0xfe0f || (symbol && !isDrawnBlank(previous))));
}

char32_t takeCodePoint(QStringView text, qsizetype &at)
{
    const QChar first = text[at++];
    if (first.isHighSurrogate() && at < text.size() && text[at].isLowSurrogate())
        return QChar::surrogateToUcs4(first, text[at++]);
    return first.unicode();
}

} // namespace

bool isDrawnBlank(char32_t c)
{
    switch (QChar::category(c)) {
    case QChar::Other_Control: return c != '\n' && c != '\t';
    case QChar::Other_Format:
    case QChar::Other_Surrogate:
    case QChar::Other_PrivateUse:
    case QChar::Separator_Line:
    case QChar::Separator_Paragraph: return true;
    default: break;
    }
    // The rest of Unicode's default-ignorable characters, and the blank Braille pattern.
    return c == 0x34f || c == 0x115f || c == 0x1160 || c == 0x17b4 || c == 0x17b5 || c == 0x2065 ||
           (c >= 0x180b && c <= 0x180f) || c == 0x2800 || c == 0x3164 || (c >= 0xfe00 && c <= 0xfe0f) ||
           c == 0xffa0 || (c >= 0xfff0 && c <= 0xfffc) || (c >= 0xe0000 && c <= 0xe0fff);
}

std::vector<TextSpan> invisibleSpans(const QString &text)
{
    std::vector<TextSpan> spans;
    char32_t previous = 0;
    for (qsizetype at = 0; at < text.size();) {
        const qsizetype start = at;
        const char32_t c = takeCodePoint(text, at);
        const bool lineEnding = c == '\r' && at < text.size() && text[at] == u'\n';
        if ((c < 0x20 || c > 0x7e) && isDrawnBlank(c) && !lineEnding && !isNeededAfter(previous, c)) {
            if (spans.empty() || spans.back().end() != start)
                spans.push_back({start, 0});
            spans.back().length += at - start;
        }
        previous = c;
    }
    return spans;
}

QString spellInvisible(QStringView run)
{
    QString spelled;
    bool inTags = false;
    for (qsizetype at = 0; at < run.size();) {
        const char32_t c = takeCodePoint(run, at);
        if (inTags != isTagLetter(c))
            spelled += inTags ? QStringLiteral("›") : QStringLiteral("‹hidden: ");
        inTags = isTagLetter(c);
        if (inTags)
            spelled += QChar(static_cast<char16_t>(c - 0xe0000));
        else
            spelled += QStringLiteral("‹U+%1›").arg(QString::number(c, 16).toUpper().rightJustified(4, u'0'));
    }
    return inTags ? spelled + u'›' : spelled;
}

QString revealed(const QString &text)
{
    QString shown;
    qsizetype at = 0;
    for (const TextSpan &span : invisibleSpans(text)) {
        shown +=
            text.mid(at, span.start - at) + spellInvisible(QStringView(text).mid(span.start, span.length));
        at = span.end();
    }
    return at == 0 ? text : shown + text.mid(at);
}

} // namespace dd
