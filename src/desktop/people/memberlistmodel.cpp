#include "desktop/people/memberlistmodel.h"

#include "base/text.h"
#include "desktop/people/memberoffers.h"

namespace dd {

void MemberListModel::show(const std::vector<Entry> &entries)
{
    setItems(entries, [](const Entry &entry) { return entry.member.key; });
}

QVariant MemberListModel::valueOf(int row, int role) const
{
    const auto &[member, agent, mayManage, mayManageOwners] = itemAt<Entry>(row);
    // What a request asks for, or a revoked key once had, is not a role that it holds.
    const dd::Role held = member.isRequest || member.isRevoked ? dd::Role::None : member.role;
    switch (static_cast<Role>(role)) {
    case NameRole: return member.name;
    case StandingRole: return qs(member.isRevoked ? "revoked" : nameOf(held));
    case SinceRole: return isoTime(member.since);
    case IsPersonRole: return isPerson(held);
    case IsRequestRole: return member.isRequest;
    case IsRevokedRole: return member.isRevoked;
    case IsRootRole: return member.isRoot;
    case IsHereRole: return member.isHere;
    case IsYouRole: return member.isYou;
    case ActivityRole: return static_cast<int>(agent.state);
    case IssueRole: return QString(u'“' + shortened(agent.title, 48) + u'”');
    case LastSeenRole: return isoTime(agent.lastSeen);
    case MayManageRole: return mayManage;
    case MayEnrolRole: return mayManage && !rolesOfferedFor(member).empty();
    case MayRevokeRole:
        return mayManage && isRevocable(member) && (held != dd::Role::Owner || mayManageOwners);
    case MayConnectRole: return mayManage && held == dd::Role::Gatekeeper && member.isHere;
    }
    return {};
}

} // namespace dd
