#pragma once

#include "desktop/binding/listmodel.h"
#include "desktop/shell/navigatedcontroller.h"
#include "reading/issuelist.h"

namespace dd {

/// The rows of a goal's card, with the issues' ids as keys.
class GoalIssueModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use GoalIssues.rows")

public:
    enum Role : std::uint16_t { IssueRefRole = FirstRole, TitleRole, LaneRole, BlockedRole, ResultRole };
    Q_ENUM(Role)

    using Listed = ListedIssue<IssueCard>;
    using ListModel::ListModel;

    void show(const std::vector<Listed> &issues);

protected:
    QVariant valueOf(int row, int role) const override;
};

/// The first issues of one goal, closed ones included. It reads only while it is active.
class GoalIssues : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    /// Its id.
    Q_PROPERTY(QString goal MEMBER m_goal NOTIFY requestChanged REQUIRED)
    Q_PROPERTY(dd::GoalIssueModel *rows READ rows CONSTANT)

public:
    GoalIssues();

    /// Shows the list, filtered by the goal's name.
    Q_INVOKABLE void showAll();

    GoalIssueModel *rows() const { return m_rows; }

Q_SIGNALS:
    void requestChanged();

protected:
    void follow() override;

private:
    QString m_goal;
    GoalIssueModel *m_rows = new GoalIssueModel(this);
    Live<std::vector<GoalIssueModel::Listed>> m_issues{[this] { m_rows->show(*m_issues); }};
};

} // namespace dd
