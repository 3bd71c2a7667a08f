#include "service/issues/attachments.h"

#include "base/files.h"
#include "base/text.h"
#include "board/structure.h"
#include "log/media.h"
#include "service/write/transaction.h"

#include <QFileInfo>

namespace dd {

namespace {

Result<const Remark *> findAttachment(const Board &board, std::string_view id)
{
    if (const Remark *attachment = board.attachments.find(id); attachment && !attachment->deleted)
        return attachment;
    return fail(ErrorCode::UnknownAttachment, Msg::tr("No attachment has that id."), Remedy::ListAttachments);
}

} // namespace

Result<AttachedImage> addAttachment(Session &session, const AttachImage &request)
{
    const QFileInfo file(request.file);
    if (!request.bytes && (!file.isFile() || !file.isReadable()))
        return fail(ErrorCode::NoFile, Msg::tr("There is no file %1 that can be read.").arg(file.filePath()));
    return attachImage(session, request.ref, file.fileName().toStdString(),
                       request.bytes ? *request.bytes
                                     : readSmallFile(file.filePath(), LargestAttachment + 1));
}

Result<> deleteAttachment(Session &session, const std::string &id)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    Planner planner = transaction.planner();
    DD_TRY(const Remark *attachment, findAttachment(planner.board(), id));
    if (attachment->created->line.source->actor != planner.actor().id)
        return fail(ErrorCode::NotAllowed, Msg::tr("Only whoever attached it may delete it."),
                    Msg::tr("A person can quarantine it."));
    planner.add(Action::DeleteAttachment,
                JsonWriter().text("id", attachment->id).text("issue", attachment->created->other));
    transaction.seal();
    return transaction.commit();
}

Result<AttachedImage> attachImage(Session &session, std::string_view issue, std::string_view name,
                                  const QByteArray &bytes)
{
    const std::string id = session.ids().fresh();
    DD_TRY(auto transaction, Transaction::begin(session));
    Planner planner = transaction.planner();
    DD_TRY(const Node *node, findIssue(planner.board(), issue));
    DD_TRY(const auto file, planAttachment(planner, *node, id, name, viewOf(bytes)));
    transaction.addMedia(file, bytes.toStdString());
    transaction.seal();
    DD_CHECK(transaction.commit());
    return AttachedImage{qs(id), qs(name), qs(file), bytes.size()};
}

Result<QByteArray> attachedBytes(Session &session, std::string_view id)
{
    DD_TRY(const Remark *attachment, findAttachment(session.projection().shared().board(), id));
    const std::string path = imagePathOf(*attachment->created);
    for (const Line &file : session.store().journal().lines(SourceKind::Media)) {
        if (file.source->path == path)
            return toByteArray(file.text);
    }
    return fail(ErrorCode::NoFile, Msg::tr("The image has not arrived, or is not what its name says."));
}

std::vector<Attachment> attachmentsOf(const SharedReader &reader, const Node &issue)
{
    std::vector<Attachment> attachments;
    for (const Index index : issue.attachments) {
        const Remark &attachment = reader.board().attachments[index];
        if (const Event &event = *attachment.created; !attachment.deleted) {
            const Provenance origin = reader.provenanceOf(event);
            attachments.push_back({qs(attachment.id), qs(event.text),
                                   qs(event.extra("bytes").value_or("")).toLongLong(), origin.author,
                                   origin.trust, reader.isOwn(event)});
        }
    }
    return attachments;
}

} // namespace dd
