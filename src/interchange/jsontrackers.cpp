#include "interchange/dates.h"
#include "interchange/foreignissue.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QVariant>

namespace dd {

namespace {

/// A member by the first of its spellings that is there, in any case.
QJsonValue memberOf(const QJsonObject &object, std::initializer_list<const char *> names)
{
    for (const char *name : names) {
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (!member->isNull() && member.key().compare(QLatin1String(name), Qt::CaseInsensitive) == 0)
                return *member;
        }
    }
    return {};
}

/// A person or a label, which may be a text or an object.
QString nameIn(const QJsonValue &value)
{
    return (value.isObject() ? memberOf(value.toObject(), {"login", "name", "title"}) : value)
        .toVariant()
        .toString();
}

QStringList namesIn(const QJsonValue &value)
{
    QStringList names;
    for (const auto &item : value.isArray() ? value.toArray() : QJsonArray() << value)
        names << nameIn(item);
    names.removeAll(QString());
    return names;
}

void readDependencies(const QJsonObject &record, const QString &key, ForeignTracker &tracker)
{
    for (const auto &value : memberOf(record, {"dependencies"}).toArray()) {
        const QString other = nameIn(memberOf(value.toObject(), {"depends_on_id", "id"}));
        const QString type =
            memberOf(value.toObject(), {"type", "dependency_type"}).toString("blocks").toLower();
        if (type == "blocks" || type == "parent-child")
            tracker.links.push_back({other, type == "blocks" ? type : "parent-of", key});
        else
            tracker.links.push_back(
                {key,
                 type == "discovered-from" || type == "duplicates" || type == "supersedes" ? type : "relates",
                 other});
    }
}

void readRecord(const QJsonObject &record, ForeignTracker &tracker, DateReader &dates)
{
    const auto text = [&](std::initializer_list<const char *> names) {
        return nameIn(memberOf(record, names));
    };
    ForeignIssue issue{.key = text({"number", "id"}),
                       .identity = text({"html_url", "url"}),
                       .title = text({"title"}),
                       .body = text({"body", "description"}),
                       .author = text({"author", "user", "created_by"}),
                       .status = text({"state", "status", "lane"})};
    if (issue.status.compare("tombstone", Qt::CaseInsensitive) == 0 ||
        issue.status.compare("deleted", Qt::CaseInsensitive) == 0) {
        ++tracker.skipped;
        return;
    }
    for (const auto &[name, heading] : {std::pair{"design", "Design"},
                                        {"acceptance_criteria", "Acceptance criteria"},
                                        {"notes", "Notes"},
                                        {"close_reason", "Why it was closed"}}) {
        if (const QString part = text({name}); !part.trimmed().isEmpty())
            issue.body += (issue.body.isEmpty() ? "## " : "\n\n## ") + QString(heading) + "\n\n" + part;
    }
    issue.closed = meansClosed(issue.status) || memberOf(record, {"closed"}).toBool();
    issue.tags = namesIn(memberOf(record, {"labels", "tags"})) +
                 namesIn(memberOf(record, {"issue_type", "issueType", "type"})) +
                 namesIn(memberOf(record, {"milestone"}));
    if (const QString priority = text({"priority"}); !priority.isEmpty())
        issue.tags << (priority[0].isDigit() ? u'P' + priority : priority);
    issue.assignees = namesIn(memberOf(record, {"assignees", "assignee"}));
    issue.created = dates.read(text({"createdAt", "created_at", "created"}));
    issue.closedAt = dates.read(text({"closedAt", "closed_at"}));
    for (const auto &value : memberOf(record, {"comments"}).toArray()) {
        const QJsonObject comment = value.toObject();
        issue.comments.push_back(
            {nameIn(memberOf(comment, {"author", "user"})), nameIn(memberOf(comment, {"body", "text"})),
             dates.read(nameIn(memberOf(comment, {"createdAt", "created_at", "time"})))});
    }
    readDependencies(record, issue.key, tracker);
    if (!memberOf(record, {"number"}).isNull())
        tracker.format = "GitHub";
    tracker.issues.push_back(std::move(issue));
}

Result<QJsonArray> recordsIn(const QString &text)
{
    const auto unreadable = [](qsizetype line, const QJsonParseError &error) {
        return fail(ErrorCode::BadImport,
                    Msg::tr("Line %1 is not JSON: %2.").arg(line).arg(error.errorString()),
                    Msg::tr("Nothing was imported. Export the file again, or mend that line."));
    };
    QJsonParseError error;
    const QByteArray bytes = text.toUtf8();
    const QJsonDocument whole = QJsonDocument::fromJson(bytes, &error);
    if (whole.isArray())
        return whole.array();
    if (whole.isObject())
        return whole["issues"].isArray() ? whole["issues"].toArray() : QJsonArray{whole.object()};
    if (bytes.trimmed().startsWith('['))
        return unreadable(bytes.left(error.offset).count('\n') + 1, error);
    QJsonArray records;
    qsizetype number = 0;
    for (const QByteArray &line : bytes.split('\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        records << QJsonDocument::fromJson(line, &error).object();
        if (error.error != QJsonParseError::NoError)
            return unreadable(number, error);
    }
    return records;
}

} // namespace

Result<ForeignTracker> readJsonTracker(const QString &text)
{
    DD_TRY(const auto records, recordsIn(text));
    ForeignTracker tracker{"Beads"};
    DateReader dates({});
    for (const auto &record : records)
        readRecord(record.toObject(), tracker, dates);
    if (!tracker.issues.empty() &&
        std::ranges::all_of(tracker.issues, [](const ForeignIssue &issue) { return issue.title.isEmpty(); }))
        return fail(ErrorCode::BadImport, Msg::tr("No record in this JSON has a “title”."),
                    Msg::tr("Give Beads' issues.jsonl, or the output of “gh issue list --json” with title "
                            "among its fields."));
    tracker.warnings << dates.warnings();
    return tracker;
}

} // namespace dd
