#include "base/canonical.h"

#include <QRegularExpression>

namespace dd {

QString canonicalText(const QString &text)
{
    static const QRegularExpression lineBreak(R"(\r\n|[\r\x0b\f\x{85}\x{2028}\x{2029}])");
    static const QRegularExpression space(R"([\t\p{Zs}])");
    // A pattern matches nothing in a text with half of a surrogate pair, and UTF-32 has none.
    const std::u32string whole = text.toStdU32String();
    std::u32string visible = QString::fromStdU32String(whole).replace(lineBreak, "\n").toStdU32String();
    std::erase_if(visible, isDrawnBlank);

    QStringList lines = QString::fromStdU32String(visible).split(u'\n');
    for (QString &line : lines) {
        const auto indent = std::ranges::find_if(line, [](QChar c) { return !c.isSpace(); }) - line.begin();
        line = QString(line.left(indent).replace(u'\t', "    ") + line.mid(indent)).replace(space, " ");
        while (line.endsWith(u' '))
            line.chop(1);
    }
    while (!lines.isEmpty() && lines.last().isEmpty())
        lines.removeLast();
    while (!lines.isEmpty() && lines.first().isEmpty())
        lines.removeFirst();
    return lines.join(u'\n').normalized(QString::NormalizationForm_C);
}

std::vector<TextSpan> unusualBlanks(const QString &text)
{
    constexpr qsizetype DeepestIndent = 16;
    static const QRegularExpression run(R"(^ +| {2,}|\n{3,})", QRegularExpression::MultilineOption);
    std::vector<TextSpan> spans;
    for (const auto &match : run.globalMatch(text)) {
        const TextSpan span{match.capturedStart(), match.capturedLength()};
        const bool isIndent = text[span.start] == u' ' && (span.start == 0 || text[span.start - 1] == u'\n');
        // Three spaces continue an item of a numbered list.
        if (!isIndent || span.length > DeepestIndent || (span.length % 2 == 1 && span.length != 3))
            spans.push_back(span);
    }
    return spans;
}

} // namespace dd
