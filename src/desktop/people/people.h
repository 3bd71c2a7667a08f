#pragma once

#include "desktop/binding/live.h"
#include "desktop/people/memberform.h"
#include "desktop/people/memberlistmodel.h"

namespace dd {

/// The members of the project and the requests to join it. It also adds an identity on this machine.
class People : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::MemberListModel *members READ members CONSTANT)
    Q_PROPERTY(dd::MemberListModel *requests READ requests CONSTANT)
    Q_PROPERTY(dd::MemberForm *chosen READ chosen CONSTANT)
    /// The role that `add` gives.
    Q_PROPERTY(dd::RoleChoice *newRole READ newRole CONSTANT)
    Q_PROPERTY(dd::Write *adding READ adding CONSTANT)

public:
    People();

    /// Points `chosen` at a member or a request. False if none has that fingerprint.
    Q_INVOKABLE bool choose(const QString &key);
    Q_INVOKABLE void add(const QString &name);

    MemberListModel *members() const { return m_members; }
    MemberListModel *requests() const { return m_requests; }
    MemberForm *chosen() const { return m_chosen; }
    RoleChoice *newRole() const { return m_newRole; }
    Write *adding() const { return m_adding; }

protected:
    void follow() override;

private:
    struct Everyone {
        std::vector<MemberInfo> members;
        bool mayManage = false;

        bool operator==(const Everyone &) const = default;
    };

    void update();

    MemberListModel *m_members = new MemberListModel(this);
    MemberListModel *m_requests = new MemberListModel(this);
    MemberForm *m_chosen = new MemberForm(this);
    RoleChoice *m_newRole = new RoleChoice(this);
    Write *m_adding = new Write(this, {});
    Live<Everyone> m_everyone{[this] { update(); }};
    Live<std::vector<AgentStatus>> m_agents{[this] { update(); }};
};

} // namespace dd
