#include "interchange/sourcetable.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace dd {

namespace {

void addRecords(const QJsonValue &value, QJsonArray &records)
{
    // As in a search of GitHub's, or pages of issues in a list.
    const QJsonValue list = value["title"].isString()   ? QJsonValue()
                            : value["issues"].isArray() ? value["issues"]
                            : value["items"].isArray()  ? value["items"]
                                                        : value;
    if (!list.isArray())
        return records.append(value);
    if (value["project"].isObject())
        records.append(QJsonObject{{"project", value["project"]}});
    for (const auto &item : list.toArray())
        addRecords(item, records);
}

/// gh gives a list of other issues inside an object.
QJsonValue unwrapped(const QJsonValue &value)
{
    return value["nodes"].isArray() ? value["nodes"] : value;
}

bool isFilled(const QJsonValue &value)
{
    switch (value.type()) {
    case QJsonValue::String: return !value.toString().trimmed().isEmpty();
    case QJsonValue::Array: return !value.toArray().isEmpty();
    case QJsonValue::Object: return !value.toObject().isEmpty();
    default: return value.isDouble() || value.toBool();
    }
}

ForeignIssue noteOf(const QJsonValue &memory)
{
    const QString key = memory["key"].toString();
    const QString text = memory["value"].toString();
    return {.key = key,
            .identity = "memory " + key,
            .title = key.isEmpty() ? text : key,
            .body = text,
            .board = "Memory",
            .lane = "Notes"};
}

} // namespace

Result<QJsonArray> readJsonRecords(const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    QJsonArray records;
    for (qsizetype at = 0; at < bytes.size();) {
        QJsonParseError error;
        const auto parse = [&](qsizetype size) {
            return QJsonDocument::fromJson(QByteArray::fromRawData(bytes.constData() + at, size), &error);
        };
        qsizetype size = bytes.size() - at;
        QJsonDocument document = parse(size);
        if (error.error == QJsonParseError::GarbageAtEnd && error.offset > 0) {
            size = error.offset;
            document = parse(size);
        }
        if (error.error != QJsonParseError::NoError) {
            // A record that is on one line and cut short is found to be so only on the next.
            const bool isOneLine = bytes.mid(at, 2) == "{\"";
            return fail(ErrorCode::BadImport,
                        Msg::tr("Line %1 is not JSON: %2.")
                            .arg(bytes.left(at + (isOneLine ? 0 : error.offset)).count('\n') + 1)
                            .arg(error.errorString()),
                        Msg::tr("Nothing was imported. Export the file again, or mend that line."));
        }
        addRecords(document.isArray() ? QJsonValue(document.array()) : document.object(), records);
        at += size;
    }
    return records;
}

SourceTable tableOfRecords(const QJsonArray &records, ForeignTracker &tracker)
{
    SourceTable table{Dialect::Beads};
    QHash<QString, std::size_t> columns;
    int deleted = 0, pullRequests = 0, cutLists = 0;
    QStringList otherKinds;
    for (qsizetype number = 0; const QJsonValue record : records) {
        ++number;
        const QString kind = record["_type"].toString("issue");
        const QString status = record["status"].toString(record["state"].toString()).toLower();
        const QString address = record["html_url"].toString(record["url"].toString());
        if (kind == "memory") {
            tracker.issues.push_back(noteOf(record));
        } else if (kind != "issue") {
            otherKinds << kind.left(40);
        } else if (status == "tombstone" || status == "deleted") {
            ++deleted;
        } else if (record["pull_request"].isObject() || address.section(u'/', -2, -2) == "pull") {
            ++pullRequests;
        } else if (record["_schema"].isUndefined()) {
            SourceTable::Row &row = table.rows.emplace_back(SourceTable::Row{number});
            const QJsonObject members = record.toObject();
            for (auto member = members.begin(); member != members.end(); ++member) {
                if (member.key() == "_type")
                    continue;
                if (!columns.contains(member.key())) {
                    columns[member.key()] = static_cast<std::size_t>(table.headings.size());
                    table.headings << member.key();
                }
                const QJsonValue whole = *member;
                const QJsonValue value = unwrapped(whole);
                cutLists +=
                    value.isArray() && whole["totalCount"].toInteger() > value.toArray().size() ? 1 : 0;
                if (isFilled(value))
                    row.cells.push_back({columns[member.key()], value});
            }
        }
    }
    if (table.headings.contains("number", Qt::CaseInsensitive))
        table.dialect = Dialect::GitHub;
    tracker.skipped += deleted + pullRequests + static_cast<int>(otherKinds.size());
    if (deleted > 0)
        tracker.warnings << Msg::tr("Left out for being deleted there: %1.").arg(deleted);
    if (pullRequests > 0)
        tracker.warnings << Msg::tr("Left out for being pull requests: %1.").arg(pullRequests);
    if (cutLists > 0)
        tracker.warnings
            << Msg::tr("Lists of linked issues that the file has only a part of: %1.").arg(cutLists);
    otherKinds.removeDuplicates();
    if (!otherKinds.isEmpty())
        tracker.warnings << Msg::tr("Records of these kinds are no issues, and were left out: %1.")
                                .arg(otherKinds.join(", "));
    return table;
}

} // namespace dd
