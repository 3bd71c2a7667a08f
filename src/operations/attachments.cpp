#include "base/files.h"
#include "operations/groups.h"
#include "operations/issuejson.h"

namespace dd {

namespace {

Reply runAddAttachment(Session &session, const Args &args)
{
    AttachImage request{args.text("ref"), args.string("file")};
    if (args.has("base64"))
        request.bytes = QByteArray::fromBase64(args.string("base64").toUtf8());
    DD_TRY(const AttachedImage image, addAttachment(session, request));
    return QJsonObject{{"id", image.id}, {"name", image.name}, {"bytes", image.bytes}};
}

Reply runListAttachments(Session &session, const Args &args)
{
    const SharedReader reader(session);
    DD_TRY(const Node *issue, findIssue(reader.board(), args.text("ref")));
    return toJson(attachmentsOf(reader, *issue));
}

Reply runSaveAttachment(Session &session, const Args &args)
{
    DD_TRY(const auto bytes, attachedBytes(session, args.text("id")));
    DD_CHECK(writeUsersFile(args.string("file"), bytes));
    return QJsonObject{{"file", args.value("file")}, {"bytes", bytes.size()}};
}

Reply runDeleteAttachment(Session &session, const Args &args)
{
    DD_CHECK(deleteAttachment(session, args.text("id")));
    return QJsonObject{{"deleted", args.value("id")}};
}

} // namespace

Operations attachmentOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param id{"id", Word, Required, "The attachment's id"};
    return {
        {"attachment add",
         "Attach a PNG, JPEG, GIF or WebP image of at most 500 KiB",
         {IssueParam,
          {"file", Word, Required, "The image's path"},
          {"base64", Text, Option, "The image itself; FILE is then only its name"}},
         runAddAttachment},
        {"attachment list", "List an issue's attachments", {IssueParam}, runListAttachments},
        {"attachment save",
         "Write an attachment to a file",
         {id, {"file", Word, Required, "Where to"}},
         runSaveAttachment},
        {"attachment delete",
         "Delete an attachment of your own; Git's history keeps the image",
         {id},
         runDeleteAttachment},
    };
}

} // namespace dd
