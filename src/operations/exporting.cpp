#include "base/files.h"
#include "base/text.h"
#include "interchange/tables.h"
#include "operations/groups.h"
#include "operations/issuejson.h"
#include "reading/goals.h"
#include "service/project/naming.h"

#include <QJsonDocument>

namespace dd {

namespace {

QJsonObject placeJson(const Node &node)
{
    return {{"id", qs(node.id)}, {"title", qs(node.title)}, {"description", qs(node.description)}};
}

/// All that a project has besides its issues.
QJsonObject projectJson(const SharedReader &reader)
{
    const Board &board = reader.board();
    QJsonArray boards, goals, tags;
    for (const Node *owner : boardsOf(board)) {
        QJsonArray lanes;
        for (const Node *lane : lanesOf(board, *owner)) {
            QJsonArray rules;
            std::ranges::transform(lane->rules, std::back_inserter(rules), qs);
            QJsonObject json = placeJson(*lane);
            json["rules"] = rules;
            lanes << json;
        }
        QJsonObject json = placeJson(*owner);
        json["lanes"] = lanes;
        if (owner->id != ClosedBoardId)
            boards << json;
    }
    for (const Goal &goal : goalsOf(reader))
        goals << QJsonObject{
            {"title", goal.name}, {"description", goal.description}, {"target", goal.target}};
    for (const Label &tag : board.tags) {
        if (tag.live)
            tags << qs(tag.name);
    }
    return {{"name", nameOfProject(reader.session())}, {"boards", boards}, {"goals", goals}, {"tags", tags}};
}

/// What `issue show` prints, with all else that an import needs to bring the issue back.
QJsonObject wholeIssueJson(const SharedReader &reader, const Node &issue, int &missingImages)
{
    const Board &board = reader.board();
    const IssuePage page = pageOf(reader, issue);
    QJsonObject json = toJson(page);
    if (importedTimeOfEntry(reader, issue) != 0)
        json["moved"] = isoTime(reader.timeOfEntry(issue));
    if (const Node *lane = page.closed ? board.nodes.at(issue.laneBeforeClosing) : nullptr)
        json["closedFrom"] = qs(lane->id);
    QJsonArray comments, images;
    for (const Comment &comment : page.comments) {
        QJsonObject row = toJson(comment);
        // Without our remark that it is unproven.
        const Label *writer =
            board.contributors.find(board.comments.find(comment.id.toStdString())->created->rankOrAuthor);
        if (writer && comment.author == Msg::tr("%1 (unproven)").arg(qs(writer->name)))
            row["name"] = qs(writer->name);
        comments << row;
    }
    for (const Attachment &image : page.attachments) {
        QJsonObject row = toJson(image);
        if (const auto bytes = attachedBytes(reader.session(), image.id.toStdString()))
            row["data"] = QString::fromLatin1(bytes->toBase64());
        else
            ++missingImages;
        images << row;
    }
    json["comments"] = comments;
    json["attachments"] = images;
    return json;
}

struct Export {
    QString text;
    qsizetype rows = 0;
    QString warning;
};

Export tableOf(const QString &format, const QStringList &columns, const QJsonArray &rows)
{
    return {format == "json"  ? QString::fromUtf8(QJsonDocument(rows).toJson())
            : format == "csv" ? csvTable(columns, rows, {"due", "estimate"})
                              : markdownTable(columns, rows),
            rows.size()};
}

Result<Export> exportLog(Session &session, const QString &format, const QString &query)
{
    const SharedReader reader(session);
    DD_TRY(auto entries, showLog(session, {}, true));
    if (!query.isEmpty()) {
        DD_TRY(const Nodes issues, selectIssues(reader, {.query = query, .withClosed = true}));
        QSet<QString> refs;
        for (const Node *issue : issues)
            refs.insert(qs(refOf(issue->id)));
        std::erase_if(entries, [&](const SharedLogEntry &entry) { return !refs.contains(entry.issue); });
    }
    return tableOf(format, {"time", "author", "trust", "action", "issue", "what", "text", "state", "id"},
                   toJson(entries));
}

/// Scripts read a list of issues, so unless `isProject` the first of them carries the rest of the project.
Export exportJson(const SharedReader &reader, const Nodes &issues, bool isWhole, bool isProject)
{
    QJsonArray rows;
    int missingImages = 0;
    for (const Node *issue : issues) {
        QJsonObject row = wholeIssueJson(reader, *issue, missingImages);
        if (rows.isEmpty() && isWhole && !isProject)
            row["project"] = projectJson(reader);
        rows << row;
    }
    const QJsonDocument document =
        isProject ? QJsonDocument(QJsonObject{{"project", projectJson(reader)}, {"issues", rows}})
                  : QJsonDocument(rows);
    return {
        QString::fromUtf8(document.toJson()), rows.size(),
        missingImages > 0
            ? Msg::tr("Images that have not arrived on this machine are left out: %1.").arg(missingImages)
        : rows.isEmpty() && isWhole && !isProject
            ? Msg::tr(
                  "There are no issues, so this has nothing. “export project” gives the boards and goals.")
            : QString()};
}

Export exportTable(const SharedReader &reader, const Nodes &issues, const QString &format)
{
    QJsonArray rows;
    qsizetype comments = 0, links = 0, attachments = 0;
    for (const Node *issue : issues) {
        const IssuePage page = pageOf(reader, *issue);
        QJsonObject row = toJson(page);
        if (page.imported)
            row["reporter"] = page.imported->author;
        if (const std::int64_t time =
                importedTimeOfEntry(reader, *issue).value_or(reader.timeOfEntry(*issue));
            page.closed && time != 0)
            row["closedAt"] = isoTime(time);
        rows << row;
        comments += std::ssize(page.comments);
        links += std::ssize(page.links);
        attachments += std::ssize(page.attachments);
    }
    Export table = tableOf(format,
                           {"ref", "title", "description", "board", "lane", "closed", "tags", "assignees",
                            "goal", "author", "created", "trust", "id", "priority", "due", "estimate",
                            "oldKey", "reporter", "closedAt"},
                           rows);
    table.warning = Msg::tr("A table leaves out comments (%1), links (%2), attachments (%3), and the "
                            "settings of boards, lanes and goals.")
                        .arg(comments)
                        .arg(links)
                        .arg(attachments) +
                    (format == "csv" ? QString() : u' ' + Msg::tr("It puts each text on one line.")) + u' ' +
                    Msg::tr("An export as JSON has everything.");
    return table;
}

Result<Export> exportIssues(Session &session, const QString &format, const Args &args)
{
    const SharedReader reader(session);
    DD_TRY(const Nodes issues, selectIssues(reader, {.query = args.string("query"), .withClosed = true}));
    return format == "json"
               ? exportJson(reader, issues, args.string("query").isEmpty(), args.text("what") == "project")
               : exportTable(reader, issues, format);
}

Reply runExport(Session &session, const Args &args)
{
    const QString file = args.string("out");
    const bool isProject = args.text("what") == "project";
    const QString format = args.optionalString("format").value_or(isProject || file.endsWith(".json") ? "json"
                                                                  : file.endsWith(".md") ? "markdown"
                                                                                         : "csv");
    if (isProject && format != "json")
        return fail(ErrorCode::Usage, Msg::tr("Only JSON can hold a whole project."),
                    Msg::tr("For a table, export the issues."));
    DD_TRY(const Export made, args.text("what") == "log" ? exportLog(session, format, args.string("query"))
                                                         : exportIssues(session, format, args));
    QJsonObject reply{{"format", format},
                      {"rows", made.rows},
                      {file.isEmpty() ? "text" : "file", file.isEmpty() ? made.text : file}};
    addIfAny(reply, "warning", made.warning);
    // Without the mark, spreadsheets take UTF-8 for the local code page.
    if (!file.isEmpty())
        DD_CHECK(writeUsersFile(file, (format == "csv" ? "\xef\xbb\xbf" : "") + made.text.toUtf8()));
    return reply;
}

} // namespace

Operations exportOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"export",
         "Export the issues or the audit trail; as JSON, the issues bring the whole project",
         {{"what", Word, Positional, "What to export (default: issues); “project” is that JSON as one object",
           "issues|log|project"},
          {"format", Word, Option, "By default the ending of --out, or else CSV", "csv|json|markdown"},
          {"out", Word, Option, "Write this file instead of printing"},
          {"query", Word, Option, "Only these issues, as for “issue list”"}},
         runExport}};
}

} // namespace dd
