#include "desktop/issue/panellists.h"

#include "desktop/binding/values.h"

namespace dd {

void CommentListModel::reachBack()
{
    constexpr std::size_t Step = 50;
    m_earlier -= std::min(m_earlier, Step);
}

void CommentListModel::show(const QString &issue, const std::vector<Comment> &all, bool editable)
{
    constexpr std::size_t AtFirst = 15, Most = 1000;
    const auto allBut = [&](std::size_t latest) { return all.size() - std::min(all.size(), latest); };
    // A comment that arrives pushes no other out of the panel, unless there is a flood of them.
    const bool isOther = std::exchange(m_issue, issue) != issue;
    const bool isFlood = all.size() > m_earlier + static_cast<std::size_t>(count()) + Most;
    m_earlier = isOther || isFlood ? allBut(AtFirst) : std::min(m_earlier, allBut(AtFirst));
    std::vector<Comment> comments(all.begin() + static_cast<std::ptrdiff_t>(m_earlier), all.end());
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
    case TrustRole: return trustName(comment.trust, comment.awaitsAdoption);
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
