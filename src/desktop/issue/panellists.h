#pragma once

#include "desktop/binding/listmodel.h"
#include "service/issues/issuepage.h"

namespace dd {

/// An issue's latest comments, oldest first, with their ids as keys.
class CommentListModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use ShownIssue.comments")
    /// How many come before those.
    Q_PROPERTY(int earlier READ earlier NOTIFY rowsChanged)

public:
    enum Role : std::uint16_t {
        AuthorRole = FirstRole,
        BodyRole,
        TrustRole,
        TimeRole,
        EditedRole,
        ChangeableRole
    };
    Q_ENUM(Role)

    using ListModel::ListModel;

    /// A comment is changeable if it is the person's own and `editable` holds.
    void show(const QString &issue, const std::vector<Comment> &all, bool editable);
    /// Makes the next `show` start so much earlier.
    void reachBack();
    int earlier() const { return static_cast<int>(m_earlier); }

protected:
    QVariant valueOf(int row, int role) const override;

private:
    QString m_issue;
    std::size_t m_earlier = 0;
};

/// An issue's first images, with their ids as keys.
class AttachmentListModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use ShownIssue.attachments")

public:
    enum Role : std::uint16_t { NameRole = FirstRole, DeletableRole };
    Q_ENUM(Role)

    using ListModel::ListModel;

    /// An image is deletable if it is the person's own and `editable` holds.
    void show(std::vector<Attachment> attachments, bool editable);

protected:
    QVariant valueOf(int row, int role) const override;
};

} // namespace dd
