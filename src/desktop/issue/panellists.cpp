#include "desktop/issue/panellists.h"

#include "desktop/binding/values.h"

namespace dd {

void CommentListModel::show(std::vector<Comment> comments, bool editable)
{
    for (Comment &comment : comments)
        comment.mine = comment.mine && editable;
    setItems(comments, &Comment::id);
}

QVariant CommentListModel::valueOf(int row, int role) const
{
    const auto &comment = itemAt<Comment>(row);
    switch (role) {
    case AuthorRole: return comment.author;
    case BodyRole: return comment.body;
    case TrustRole: return trustName(comment.trust);
    case TimeRole: return isoTime(comment.time);
    case EditedRole: return comment.edited;
    case ChangeableRole: return comment.mine;
    default: return {};
    }
}

void AttachmentListModel::show(std::vector<Attachment> attachments, bool editable)
{
    constexpr std::size_t MostShown = 40;
    attachments.resize(std::min(attachments.size(), MostShown));
    for (Attachment &attachment : attachments)
        attachment.mine = attachment.mine && editable;
    setItems(attachments, &Attachment::id);
}

QVariant AttachmentListModel::valueOf(int row, int role) const
{
    const auto &attachment = itemAt<Attachment>(row);
    switch (role) {
    case NameRole: return attachment.name;
    case DeletableRole: return attachment.mine;
    default: return {};
    }
}

} // namespace dd
