#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/listmodel.h"
#include "desktop/binding/live.h"
#include "desktop/binding/write.h"
#include "service/review/commits.h"

namespace dd {

/// The rows of UntrackedWork.
class UntrackedModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use UntrackedWork.commits")

public:
    enum Role : std::uint16_t { CommitRole = FirstRole };
    Q_ENUM(Role)

    using ListModel::ListModel;

    void show(const std::vector<CommitInfo> &commits);

protected:
    QVariant valueOf(int row, int role) const override;
};

/// The latest commits that belong to no issue, and attaching one to an issue.
class UntrackedWork : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::UntrackedModel *commits READ commits CONSTANT)
    Q_PROPERTY(bool hasMore READ hasMore NOTIFY changed)
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY changed)
    Q_PROPERTY(dd::Write *attaching READ attaching CONSTANT)

public:
    Q_INVOKABLE void showMore();
    Q_INVOKABLE void attach(const QString &sha, const QString &issue);

    UntrackedModel *commits() const { return m_commits; }
    bool hasMore() const { return m_latest->size() > m_limit; }
    Problem problem() const { return m_latest.problem(); }
    Write *attaching() const { return m_attaching; }

Q_SIGNALS:
    void changed();

protected:
    void follow() override;

private:
    void update();

    std::size_t m_limit = 20;
    UntrackedModel *m_commits = new UntrackedModel(this);
    Write *m_attaching = new Write(this, {});
    /// One more than is shown, to tell whether there are more.
    Live<std::vector<CommitInfo>> m_latest{[this] { update(); }};
};

} // namespace dd
