#include "interchange/foreignissue.h"

#include <QHash>
#include <QStringDecoder>

namespace dd {

namespace {

QString fromWindows1252(const QByteArray &bytes)
{
    static const QString upperControls =
        QStringLiteral("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ");
    QString text = QString::fromLatin1(bytes);
    for (QChar &c : text) {
        if (c.unicode() >= 0x80 && c.unicode() < 0xa0)
            c = upperControls[c.unicode() - 0x80];
    }
    return text;
}

Result<QString> decodedText(const QByteArray &bytes, QStringList &warnings)
{
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xd0\xcf\x11\xe0"))
        return fail(ErrorCode::BadImport, Msg::tr("This is a spreadsheet's own file, or an archive."),
                    Msg::tr("Save it as CSV first."));
    auto encoding = QStringConverter::encodingForData(bytes);
    // UTF-16 with no mark has a zero beside each letter of its headings or keys; a stray one is just text.
    if (const auto zero = bytes.left(200).indexOf('\0'); !encoding && bytes.left(200).count('\0') > 4)
        encoding = zero % 2 == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() && !encoding) {
        text = fromWindows1252(bytes);
        warnings << Msg::tr("The file is not UTF-8, so it was read as Windows-1252. If letters look wrong, "
                            "save it as UTF-8.");
    } else if (!decoder.hasError() && text.contains(QChar(0))) {
        return fail(ErrorCode::BadImport,
                    Msg::tr("Line %1 holds a NUL character, which text does not.")
                        .arg(text.left(text.indexOf(QChar(0))).count(u'\n') + 1),
                    Msg::tr("Save it as UTF-8."));
    } else if (decoder.hasError()) {
        return fail(ErrorCode::BadImport, Msg::tr("The file is not text in UTF-8, UTF-16 or Windows-1252."),
                    Msg::tr("Save it as UTF-8."));
    }
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

} // namespace

bool meansClosed(const QString &status)
{
    static const QStringList words{"closed",   "done",      "resolved",  "completed", "complete",
                                   "canceled", "cancelled", "duplicate", "merged",    "fixed",
                                   "won't do", "won't fix", "wontfix"};
    return words.contains(status.trimmed(), Qt::CaseInsensitive);
}

Result<ForeignTracker> readForeignTracker(const QByteArray &bytes)
{
    QStringList warnings;
    DD_TRY(const QString text, decodedText(bytes, warnings));
    const QStringView start = QStringView(text).trimmed();
    if (start.isEmpty())
        return fail(ErrorCode::BadImport, Msg::tr("The file is empty."));
    const QStringView inside = start.mid(1).trimmed();
    const bool isJson = start.startsWith(u'{') ||
                        (start.startsWith(u'[') && (inside.startsWith(u'{') || inside.startsWith(u']')));
    DD_TRY(auto tracker, isJson ? readJsonTracker(text) : readCsvTracker(text));
    tracker.warnings = warnings + tracker.warnings;

    if (const auto untitled = std::erase_if(
            tracker.issues, [](const ForeignIssue &issue) { return issue.title.trimmed().isEmpty(); });
        untitled > 0) {
        tracker.skipped += static_cast<int>(untitled);
        tracker.warnings << Msg::tr("Left out for having no title: %1.").arg(untitled);
    }
    // With no key, or a number that any other sheet may use too, an issue goes by its words and how often
    // they came.
    QHash<QString, int> seen;
    for (ForeignIssue &issue : tracker.issues) {
        if (issue.identity.isEmpty() && std::ranges::any_of(issue.key, [](QChar c) { return c.isLetter(); }))
            issue.identity = issue.key.toLower();
        if (issue.identity.isEmpty()) {
            const QString words = issue.key + u'\n' + issue.title.simplified();
            issue.identity = words + u'\n' + QString::number(++seen[words]);
        }
    }
    return tracker;
}

} // namespace dd
