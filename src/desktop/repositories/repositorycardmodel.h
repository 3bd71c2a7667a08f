#pragma once

#include "desktop/binding/listmodel.h"
#include "desktop/binding/values.h"
#include "service/repos/repositories.h"

namespace dd {

/// A linked repository as its card shows it.
struct RepositoryFacts : RepoInfo {
    Q_GADGET
    QML_VALUE_TYPE(repositoryFacts)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString url MEMBER url CONSTANT)
    Q_PROPERTY(bool isFolder READ isFolder CONSTANT)
    Q_PROPERTY(bool isWorkflow READ isWorkflow CONSTANT)
    /// What its fetch is doing. Empty if none is under way.
    Q_PROPERTY(QString step MEMBER step CONSTANT)
    /// Empty if it never was.
    Q_PROPERTY(QString fetchedAt READ fetchedTime CONSTANT)
    Q_PROPERTY(int commits READ commitCount CONSTANT)
    Q_PROPERTY(double bytes READ byteCount CONSTANT)
    Q_PROPERTY(int branchCount MEMBER branchCount CONSTANT)
    Q_PROPERTY(int skippedBranches MEMBER skippedBranches CONSTANT)
    Q_PROPERTY(bool shallow MEMBER shallow CONSTANT)
    Q_PROPERTY(bool hasBoard MEMBER hasBoard CONSTANT)
    Q_PROPERTY(QString problem READ problem CONSTANT)
    /// Whether it is not fetched because no person has approved its address.
    Q_PROPERTY(bool awaitsApproval READ awaitsApproval CONSTANT)
    Q_PROPERTY(bool isUnreachable READ isUnreachable CONSTANT)
    Q_PROPERTY(bool mayEdit READ mayEdit CONSTANT)
    Q_PROPERTY(bool mayRemove READ mayRemove CONSTANT)
    /// These four describe the latest forced push, and are empty if there was none.
    Q_PROPERTY(QString forcedBranch READ forcedBranch CONSTANT)
    Q_PROPERTY(QString forcedFrom READ forcedFrom CONSTANT)
    Q_PROPERTY(QString forcedTo READ forcedTo CONSTANT)
    Q_PROPERTY(QString forcedAt READ forcedAt CONSTANT)

public:
    QString step;

    bool isFolder() const { return kind == RepoLink::Folder; }
    bool isWorkflow() const { return kind == RepoLink::Workflow; }
    QString fetchedTime() const { return fetchedAt == 0 ? QString() : isoTime(fetchedAt); }
    int commitCount() const { return static_cast<int>(commits); }
    double byteCount() const { return static_cast<double>(bytes); }
    QString problem() const { return error ? error->text() : QString(); }
    bool awaitsApproval() const { return error && error->code == ErrorCode::NotApproved; }
    bool isUnreachable() const { return error && error->code == ErrorCode::Unreachable; }
    bool mayEdit() const { return !isWorkflow() && !awaitsApproval(); }
    bool mayRemove() const { return !isWorkflow(); }
    QString forcedBranch() const { return lastForced().branch; }
    QString forcedFrom() const { return lastForced().from.left(8); }
    QString forcedTo() const { return lastForced().to.left(8); }
    QString forcedAt() const { return lastForced().time; }

    bool operator==(const RepositoryFacts &) const = default;

private:
    ForcedPush lastForced() const { return forcedPushes.empty() ? ForcedPush() : forcedPushes.front(); }
};

/// The cards of the Repositories view. The key is the repository's id.
class RepositoryCardModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Repositories.cards")

public:
    enum Role : std::uint16_t { RepoRole = FirstRole };
    Q_ENUM(Role)

    using ListModel::ListModel;

    void show(const std::vector<RepositoryFacts> &repos) { setItems(repos, &RepositoryFacts::id); }
    const RepositoryFacts &at(int row) const { return itemAt<RepositoryFacts>(row); }

protected:
    QVariant valueOf(int row, int /*role*/) const override { return QVariant::fromValue(at(row)); }
};

} // namespace dd
