#include "service/issues/attachments.h"

#include "base/files.h"
#include "base/text.h"
#include "board/structure.h"
#include "service/operation/catalogue.h"
#include "service/write/transaction.h"

#include <QFileInfo>
#include <QJsonArray>

namespace dd {

namespace {

Result<const Remark *> findAttachment(const Board &board, std::string_view id)
{
    if (const Remark *attachment = board.attachments.find(id); attachment && !attachment->deleted)
        return attachment;
    return fail(ErrorCode::UnknownAttachment, Msg::tr("No attachment has that id."), Remedy::ListAttachments);
}

Reply addAttachment(Session &session, const Args &args)
{
    const QFileInfo file(args.value("file").toString());
    if (!args.has("base64") && (!file.isFile() || !file.isReadable()))
        return fail(ErrorCode::NoFile, Msg::tr("There is no file %1 that can be read.").arg(file.filePath()));
    const QByteArray bytes = args.has("base64") ? QByteArray::fromBase64(toByteArray(args.text("base64")))
                                                : readSmallFile(file.filePath(), LargestAttachment + 1);
    DD_TRY(const auto attached, attachImage(session, args.text("ref"), file.fileName().toStdString(), bytes));
    return QJsonObject{{"id", qs(attached.first)}, {"name", file.fileName()}, {"bytes", bytes.size()}};
}

Reply listAttachments(Session &session, const Args &args)
{
    const SharedReader view(session);
    return findIssue(view.board(), args.text("ref")).map([&](const Node *issue) {
        return attachmentsJson(view, *issue);
    });
}

Reply saveAttachment(Session &session, const Args &args)
{
    DD_TRY(const auto bytes, attachedBytes(session, args.text("id")));
    DD_CHECK(writeUsersFile(args.value("file").toString(), bytes));
    return QJsonObject{{"file", args.value("file")}, {"bytes", bytes.size()}};
}

Reply deleteAttachment(Session &session, const Args &args)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    Planner planner = transaction.planner();
    DD_TRY(const Remark *attachment, findAttachment(planner.board(), args.text("id")));
    if (attachment->created->line.source->actor != planner.actor().id)
        return fail(ErrorCode::NotAllowed, Msg::tr("Only whoever attached it may delete it."),
                    Msg::tr("A person can quarantine it."));
    planner.add(Action::DeleteAttachment,
                JsonWriter().text("id", attachment->id).text("issue", attachment->created->other));
    transaction.seal();
    DD_CHECK(transaction.commit());
    return QJsonObject{{"deleted", args.value("id")}};
}

} // namespace

Result<std::pair<std::string, std::string>> attachImage(Session &session, std::string_view issue,
                                                        std::string_view name, const QByteArray &bytes)
{
    const std::string id = session.ids().fresh();
    DD_TRY(auto transaction, Transaction::begin(session));
    Planner planner = transaction.planner();
    DD_TRY(const Node *node, findIssue(planner.board(), issue));
    DD_TRY(const auto file, planAttachment(planner, *node, id, name, viewOf(bytes)));
    transaction.addMedia(file, bytes.toStdString());
    transaction.seal();
    DD_CHECK(transaction.commit());
    return std::pair(id, file);
}

Result<QByteArray> attachedBytes(Session &session, std::string_view id)
{
    DD_TRY(const Remark *attachment, findAttachment(session.projection().shared().board(), id));
    const Event &event = *attachment->created;
    const std::string path = std::string(MediaFolder)
                                 .append(event.extra("hash").value_or(""))
                                 .append(".")
                                 .append(event.extra("ext").value_or(""));
    for (const Line &file : session.store().journal().lines(SourceKind::Media)) {
        if (file.source->path == path)
            return toByteArray(file.text);
    }
    return fail(ErrorCode::NoFile, Msg::tr("The image has not arrived, or is not what its name says."));
}

QJsonArray attachmentsJson(const SharedReader &view, const Node &issue)
{
    QJsonArray rows;
    for (const Index index : issue.attachments) {
        const Remark &attachment = view.board().attachments[index];
        if (const Event &event = *attachment.created; !attachment.deleted) {
            const Provenance origin = view.provenanceOf(event);
            rows << QJsonObject{{"id", qs(attachment.id)},
                                {"name", qs(event.text)},
                                {"bytes", qs(event.extra("bytes").value_or("")).toLongLong()},
                                {"author", origin.author},
                                {"trust", qs(nameOf(origin.trust))},
                                {"mine", event.line.source->actor == view.session().identity().actor.id}};
        }
    }
    return rows;
}

Operations attachmentOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param id{"id", Word, Required, "The attachment's id"};
    return {
        {"attachment add",
         "Attach a PNG, JPEG, GIF or WebP image of at most 500 KiB",
         Access::NotGatekeeper,
         {IssueParam,
          {"file", Word, Required, "The image's path"},
          {"base64", Text, Option, "The image itself; FILE is then only its name"}},
         addAttachment},
        {"attachment list",
         "List an issue's attachments",
         Access::NotGatekeeper,
         {IssueParam},
         listAttachments},
        {"attachment save",
         "Write an attachment to a file",
         Access::NotGatekeeper,
         {id, {"file", Word, Required, "Where to"}},
         saveAttachment},
        {"attachment delete",
         "Delete an attachment of your own; Git's history keeps the image",
         Access::NotGatekeeper,
         {id},
         deleteAttachment},
    };
}

} // namespace dd
