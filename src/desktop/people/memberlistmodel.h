#pragma once

#include "desktop/binding/listmodel.h"
#include "service/agents/agentstates.h"
#include "service/people/members.h"

namespace dd {

/// A list of members or of requests to join, with what the person may do to each. The key is the fingerprint.
class MemberListModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("People has them")

public:
    enum Role : std::uint16_t {
        NameRole = FirstRole,
        /// The name of the role that it holds, or else "revoked" or "none".
        StandingRole,
        SinceRole,
        IsPersonRole,
        IsRequestRole,
        IsRevokedRole,
        IsRootRole,
        IsHereRole,
        IsYouRole,
        /// These three say what an agent is doing, as an AgentListModel::Activity, on which issue, and when
        /// it last wrote.
        ActivityRole,
        IssueRole,
        LastSeenRole,
        MayManageRole,
        MayEnrolRole,
        MayRevokeRole,
        /// Whether it is a gatekeeper whose client can be set up on this machine.
        MayConnectRole,
    };
    Q_ENUM(Role)

    struct Entry {
        MemberInfo member;
        AgentStatus agent;
        /// Whether the person is an owner, and whether they are the root.
        bool mayManage = false, mayManageOwners = false;

        bool operator==(const Entry &) const = default;
    };

    using ListModel::ListModel;

    void show(const std::vector<Entry> &entries);

protected:
    QVariant valueOf(int row, int role) const override;
};

} // namespace dd
