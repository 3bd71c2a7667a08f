#include "base/files.h"
#include "base/text.h"
#include "board/structure.h"
#include "mcp/epiq/call.h"
#include "service/boards/labels.h"
#include "service/issues/attachments.h"
#include "service/issues/comments.h"
#include "service/issues/submitting.h"

#include <QFileInfo>

namespace dd::epiq {

namespace {

Reply addComment(Call &call)
{
    DD_TRY(const auto issueId, call.idOf("issueId", NodeKind::Issue));
    DD_TRY(const auto reply, submit(call.session(), AddComment{issueId, call.args.text("body")}));
    return QJsonObject{
        {"id", reply.commentId}, {"issueId", qs(issueId)}, {"body", qs(trimmed(call.args.text("body")))}};
}

/// Edits the comment, or deletes it if the tool takes no body.
Reply changeComment(Call &call)
{
    DD_TRY(const Remark *comment, call.comment("commentId"));
    QJsonObject value{{"id", qs(comment->id)}, {"issueId", qs(comment->created->other)}};
    DD_CHECK(dd::changeComment(call.session(), std::string(comment->id), call.args.optionalText("body")));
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

    return QJsonObject{{"id", attached.id},
                       {"issueId", issueId},
                       {"fileName", attached.mediaName},
                       {"bytes", bytes.size()},
                       {"markdown", QStringLiteral("![%1](/media/%2)").arg(qs(name), attached.mediaName)}};
}

Reply addTag(Call &call)
{
    const std::string name = call.args.text("tagName");
    DD_TRY(const auto tagged,
           forEachIssue(call, [&](const Node &issue) { return TagIssue{std::string(issue.id), name}; }));
    QJsonObject value = tagged.toObject();
    if (const Label *label = findLabel(call.board().tags, oneLine(name)))
        value["tag"] = named(*label);
    return value;
}

Reply takeTagOff(Call &call)
{
    DD_TRY(const Label *tag, call.label("tagId", call.board().tags, "tag"));
    const std::string id(tag->id);
    return forEachIssue(call, [&](const Node &issue) { return TagIssue{std::string(issue.id), id, true}; },
                        {{"tagId", qs(id)}});
}

template <bool Restore>
Reply hideOrRestoreTag(Call &call)
{
    DD_TRY(const Label *tag, call.label("tagId", call.board().tags, "tag"));
    QJsonObject value = named(*tag);
    if (tag->live != Restore)
        DD_CHECK((Restore ? restoreTag : deleteTag)(call.session(), std::string(tag->id)));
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
