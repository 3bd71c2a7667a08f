#include "service/review/diffcomment.h"

#include "base/files.h"
#include "base/jsonwriter.h"
#include "base/result.h"
#include "base/text.h"

#include <QRegularExpression>

namespace dd {

namespace {

const char *sideName(bool old)
{
    return old ? "deletions" : "additions";
}

QStringList withoutSharedIndent(QStringList lines)
{
    static const QRegularExpression firstLetter("\\S");
    qsizetype indent = std::numeric_limits<qsizetype>::max();
    for (const QString &line : lines) {
        if (const auto at = line.indexOf(firstLetter); at >= 0)
            indent = std::min(indent, at);
    }
    for (QString &line : lines)
        line = line.mid(std::min(indent, line.size())).remove(u'\r');
    return lines;
}

} // namespace

QString DiffComment::text(qsizetype units) const
{
    const QString words = note.trimmed();
    JsonWriter json;
    json.text("filePath", path.toStdString()).number("start", start).text("side", sideName(startsOnOld));
    json.number("end", end).text("endSide", sideName(endsOnOld)).text("note", words.toStdString());
    if (!sha.isEmpty())
        json.text("sha", sha.toStdString());
    if (!issueRef.isEmpty())
        json.text("issueRef", issueRef.toStdString());
    const QString place = start == end ? QStringLiteral("line %1").arg(start)
                                       : QStringLiteral("lines %1-%2").arg(start).arg(end);
    const QString head = (words.isEmpty() ? QString() : words + "\n\n") + DiffMarker +
                         qs(json.str()).replace(u'>', "\\u003e") + " -->\n`" + path + "` " + place +
                         (endsOnOld ? " (removed)" : " (added)") + "\n```\n";
    const QString tail = "\n```";
    return head +
           shortened(withoutSharedIndent(lines).join(u'\n'),
                     std::max<qsizetype>(units - head.size() - tail.size(), 1)) +
           tail;
}

QString DiffComment::summary() const
{
    return (start == end ? Msg::tr("On %1, line %2: %3").arg(path, QString::number(start), note)
                         : Msg::tr("On %1, lines %2 to %3: %4")
                               .arg(path, QString::number(start), QString::number(end), note))
        .trimmed();
}

std::optional<DiffComment> DiffComment::parse(const QString &text)
{
    static const QRegularExpression form("^" + QString(DiffMarker) +
                                             R"((\{[^\n]*\}) -->\n`[^\n]*\n```[^\n]*\n(?s:(.*))\n```\s*\z)",
                                         QRegularExpression::MultilineOption);
    const auto match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const QJsonObject json = parseJsonObject(match.captured(1).toStdString());
    DiffComment comment{.path = json["filePath"].toString(),
                        .note = text.left(match.capturedStart()).trimmed(),
                        .start = json["start"].toInt(),
                        .end = json["end"].toInt(),
                        .startsOnOld = json["side"] == sideName(true),
                        .endsOnOld = json[json.contains("endSide") ? "endSide" : "side"] == sideName(true),
                        .sha = json["sha"].toString(),
                        .issueRef = json["issueRef"].toString(),
                        .lines = match.captured(2).split(u'\n')};
    return comment.path.isEmpty() || comment.start < 1 || comment.end < 1 ? std::nullopt
                                                                          : std::optional(comment);
}

} // namespace dd
