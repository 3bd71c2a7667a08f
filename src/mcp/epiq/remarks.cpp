#include "base/files.h"
#include "base/text.h"
#include "board/structure.h"
#include "mcp/epiq/call.h"
#include "service/issues/attachments.h"
#include "service/issues/submitting.h"

#include <QFileInfo>

namespace dd::epiq {

namespace {

Reply addComment(Call &call)
{
    DD_TRY(const Node *issue, call.node("issueId", NodeKind::Issue));
    const std::string issueId(issue->id);
    DD_TRY(const auto reply,
           submit(call.session(), {.verb = "comment", .issue = issueId, .body = call.args.text("body")}));
    return QJsonObject{
        {"id", reply["id"]}, {"issueId", qs(issueId)}, {"body", qs(trimmed(call.args.text("body")))}};
}

/// Edits the comment, or deletes it if the tool takes no body.
Reply changeComment(Call &call)
{
    QJsonObject value;
    DD_CHECK(call.write([&](Planner &planner) -> Result<> {
        DD_TRY(const Remark *comment, call.comment("commentId"));
        value = {{"id", qs(comment->id)}, {"issueId", qs(comment->created->other)}};
        return planCommentChange(planner, *comment, call.args.optionalText("body"));
    }));
    if (call.args.has("body"))
        value["body"] = qs(trimmed(call.args.text("body")));
    return value;
}

Reply addAttachment(Call &call)
{
    const QString path = call.args.value("filePath").toString();
    const std::string name =
        oneLine(call.args.optionalText("name").value_or(QFileInfo(path).fileName().toStdString()));
    const QByteArray bytes = readSmallFile(path, LargestAttachment + 1);
    DD_TRY(const Node *issue, call.node("issueId", NodeKind::Issue));
    const QString issueId = qs(issue->id);
    DD_TRY(const auto attached, attachImage(call.session(), issueId.toStdString(), name, bytes));
    const auto &[id, file] = attached;
    return QJsonObject{{"id", qs(id)},
                       {"issueId", issueId},
                       {"fileName", qs(file)},
                       {"bytes", bytes.size()},
                       {"markdown", QStringLiteral("![%1](/media/%2)").arg(qs(name), qs(file))}};
}

Reply addTag(Call &call)
{
    std::string tag;
    DD_TRY(const auto tagged, forEachIssue(call, [&](Planner &planner, const Node &issue) -> Result<> {
               DD_TRY(tag, planner.tag(issue.id, call.args.text("tagName")));
               return {};
           }));
    QJsonObject value = tagged.toObject();
    if (const Label *label = call.board().tags.find(tag))
        value["tag"] = named(*label);
    return value;
}

Reply takeTagOff(Call &call)
{
    DD_TRY(const Label *tag, call.label("tagId", call.board().tags, "tag"));
    const std::string id(tag->id);
    return forEachIssue(call, [&](Planner &planner, const Node &issue) { return planner.untag(issue, id); },
                        {{"tagId", qs(id)}});
}

template <bool Restore>
Reply hideOrRestoreTag(Call &call)
{
    QJsonObject value;
    DD_CHECK(call.write([&](Planner &planner) -> Result<> {
        DD_TRY(const Label *tag, call.label("tagId", call.board().tags, "tag"));
        value = named(*tag);
        if (Restore)
            return planTagRestoration(planner, *tag);
        planTagRemoval(planner, *tag);
        return {};
    }));
    return value;
}

} // namespace

EpiqTools remarkTools()
{
    return {
        {"epiq_issue_comment_add",
         "Comment on an issue.",
         "Added comment",
         {need("issueId"), need("body")},
         addComment},
        {"epiq_issue_comment_edit",
         "Replace a comment of your own.",
         "Edited comment",
         {need("commentId"), need("body")},
         changeComment},
        {"epiq_issue_comment_delete",
         "Delete a comment of your own.",
         "Deleted comment",
         {need("commentId")},
         changeComment},
        {"epiq_issue_attachment_add",
         "Attach a PNG, JPEG, GIF or WebP image of at most 500 KiB.",
         "Added attachment",
         {need("issueId"), need("filePath"), may("name")},
         addAttachment},
        {"epiq_issue_tag_add",
         "Tag issues, creating the tag if it is new.",
         "Tagged",
         {may("issueId"), may("issueIds", Param::Words), need("tagName")},
         addTag},
        {"epiq_issue_tag_remove",
         "Take a tag off an issue.",
         "Removed tag from issue",
         {need("issueId"), need("tagId")},
         takeTagOff},
        {"epiq_tag_remove",
         "Hide a tag everywhere.",
         "Removed tag",
         {need("tagId")},
         hideOrRestoreTag<false>},
        {"epiq_tag_restore",
         "Bring a hidden tag back.",
         "Restored tag",
         {need("tagId")},
         hideOrRestoreTag<true>},
    };
}

} // namespace dd::epiq
