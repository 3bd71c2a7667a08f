#pragma once

#include "desktop/board/cardmodel.h"
#include "reading/issuelist.h"

namespace dd {

/// The rows of the list view, keyed by their issues' ids.
class IssueLineModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use ListController.rows")

public:
    enum Role : std::uint16_t {
        RefRole = FirstRole,
        TitleRole,
        LaneRole,
        TagsRole,
        /// Their names, on one line.
        AssigneesRole,
        MovedRole,
        CreatedRole,
        ClosedRole,
        /// The one CardModel::Mark that a row has room for.
        MarkRole,
        /// The heading that it goes under, and whether it is the first to.
        GroupRole,
        StartsGroupRole,
        PriorityRole,
        DueRole,
        OverdueRole,
        EstimateRole
    };
    Q_ENUM(Role)

    struct Listed {
        std::vector<ListedIssue<IssueCard>> issues;
        bool isGrouped = false;

        bool operator==(const Listed &) const = default;
    };

    using ListModel::ListModel;

    void setIssues(const Listed &listed, bool isProtected);

protected:
    QVariant valueOf(int row, int role) const override;

private:
    struct IssueLine {
        IssueCard issue;
        CardModel::Mark mark = CardModel::NoMark;
        QString group;
        bool startsGroup = false;

        bool operator==(const IssueLine &) const = default;
    };
};

} // namespace dd
