#pragma once

#include "desktop/binding/listmodel.h"
#include "service/issues/issuepage.h"

namespace dd {

/// An issue's comments, oldest first, with their ids as keys.
class CommentListModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use ShownIssue.comments")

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
    void show(std::vector<Comment> comments, bool editable);

protected:
    QVariant valueOf(int row, int role) const override;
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
