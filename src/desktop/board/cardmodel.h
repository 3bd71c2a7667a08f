#pragma once

#include "desktop/binding/listmodel.h"
#include "reading/issues.h"
#include "service/review/commits.h"

namespace dd {

/// The cards of one lane, keyed by their issues' ids.
class CardModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Each lane of a LaneModel has one")

public:
    enum Role : std::uint16_t {
        RefRole = FirstRole,
        TitleRole,
        TagsRole,
        AssigneesRole,
        MovedRole,
        /// The card's Marks, in order. The roles after it are what they say.
        MarksRole,
        HolderRole,
        CommentsRole,
        CommitsRole,
        AddedRole,
        RemovedRole,
        PriorityRole,
        DueRole,
        EstimateRole,
        ResultRole,
        /// Such as "2/5".
        SubIssuesRole
    };
    Q_ENUM(Role)

    /// A badge on a card, or on a row of the list.
    enum Mark : std::uint8_t {
        NoMark,
        NotApproved,
        Unverified,
        Blocked,
        Claimed,
        /// Claimed by an agent whose lease has run out.
        Silent,
        ChangedLines,
        /// It has commits, but their lines are not counted.
        Commits,
        Comments,
        /// Someone has changed the order's terms, and no person has approved that.
        Proposed,
        /// An agent has given it a result that waits to be accepted.
        Result,
        Priority,
        Due,
        Overdue,
        Estimate,
        SubIssues,
        /// From a person's import, which nobody has adopted yet.
        NotAdopted
    };
    Q_ENUM(Mark)

    /// What cards show that reading the board does not give.
    struct Extras {
        /// By the issue's id.
        const std::map<QString, ChangeSize> &sizes;
        bool isProtected = false;
    };

    /// NotApproved, NotAdopted, Unverified or NoMark. Where nothing is signed, nothing is doubted.
    static Mark doubtAbout(const IssueSummary &issue, bool isProtected);

    using ListModel::ListModel;

    void setCards(const std::vector<IssueCard> &issues, const Extras &extras);

protected:
    QVariant valueOf(int row, int role) const override;

private:
    struct MarkedCard {
        IssueCard issue;
        ChangeSize size;
        QList<int> marks;

        bool operator==(const MarkedCard &) const = default;
    };

    static MarkedCard marked(const IssueCard &issue, const Extras &extras);
};

} // namespace dd
