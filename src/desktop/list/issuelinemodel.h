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
        EstimateRole,
        ResultRole,
        /// How far it is indented below its parents, and whether its own sub-issues are hidden.
        DepthRole,
        FoldedRole,
        /// How many of those there are, and are done.
        SubIssuesRole,
        SubIssuesDoneRole
    };
    Q_ENUM(Role)

    struct Listed {
        std::vector<ListedIssue<IssueCard>> issues;
        bool isGrouped = false;
        /// Beside each issue. Empty if the list is not nested.
        std::vector<int> depths;
        QSet<QString> folded;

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
        int depth = 0;
        bool isFolded = false;

        bool operator==(const IssueLine &) const = default;
    };
};

} // namespace dd
