#include "desktop/people/people.h"

#include "desktop/agents/sandboxform.h"
#include "desktop/people/gatepolicy.h"
#include "desktop/people/invitationtexts.h"
#include "desktop/people/joinform.h"
#include "desktop/people/personalkey.h"
#include "desktop/people/protectform.h"
#include "models/teamproject.h"

#include <QDir>
#include <QSignalSpy>

namespace dd::testing {

namespace {

class ManagingPeople : public TeamProject
{
protected:
    void load()
    {
        watch(people.members());
        watch(people.requests());
        people.setProject(project());
        until([&] { return people.members()->count() > 0; });
    }

    /// A key on a new machine asks to join. Returns its fingerprint.
    QString request(const QString &name, const QString &role)
    {
        const QJsonValue joined =
            world.machine(name)("join", {{"root", ada("invite")["root"]}, {"role", role}});
        ada.sync();
        return joined["key"].toString();
    }

    MemberForm *choose(const QString &name)
    {
        EXPECT_TRUE(people.choose(keyOf(name)));
        return people.chosen();
    }

    People people;
};

TEST_F(ManagingPeople, anOwnerIsOfferedOnlyTheChangesThatARoleAllows)
{
    enrolPerson("Bo", "approver");
    enrolPerson("Cy", "owner");
    world.enrol(ada, "checker", "auditor");
    world.enrol(ada, "remote", "gatekeeper");
    ada("member add", {{"name", "former"}, {"role", "gatekeeper"}});
    ada("member revoke", {{"key", "former"}});
    load();
    const MemberListModel *members = people.members();
    EXPECT_THAT(where(members, "mayEnrol", "name"), UnorderedElementsAre("builder", "Bo", "checker"));
    EXPECT_THAT(where(members, "mayRevoke", "name"),
                UnorderedElementsAre("gk", "builder", "Bo", "Cy", "checker", "remote"));
    EXPECT_THAT(where(members, "mayConnect", "name"), ElementsAre("gk"));
    EXPECT_THAT(where(members, "isRevoked", "standing"), ElementsAre("revoked"));

    const RoleChoice *roles = choose("Bo")->roles();
    EXPECT_THAT(roles->offered(), ElementsAre(Choice{"approver", "Approver"}, Choice{"owner", "Owner"}));
    EXPECT_EQ(roles->role(), Role::Approver);
    choose("checker");
    EXPECT_THAT(roles->offered(), ElementsAre(Choice{"agent", "Agent"}, Choice{"auditor", "Auditor"}));
    EXPECT_EQ(roles->role(), Role::Auditor);
    EXPECT_FALSE(people.choose("nobody"));
}

TEST_F(ManagingPeople, anAgentCannotBeGivenAPersonsRole)
{
    load();
    MemberForm *form = choose("builder");
    for (const char *role : {"approver", "owner", "gatekeeper", "none", ""}) {
        form->roles()->pick(role);
        EXPECT_EQ(form->roles()->role(), Role::Agent);
    }
    form->roles()->pick("auditor");
    form->enrol("builder");
    EXPECT_EQ(outcomeOf(form->enrolling()), "");
    EXPECT_EQ(rowWith(ada("member list"), "name", "builder")["role"], "auditor");
}

TEST_F(ManagingPeople, aRequestStartsWithoutPowerWhateverItAsksFor)
{
    QMap<QString, QString> keys;
    for (const char *role : {"owner", "approver", "gatekeeper", "auditor"})
        keys[role] = request(QString("wants-") + role, role);
    load();
    EXPECT_THAT(where(people.requests(), "isPerson", "name"), IsEmpty());
    EXPECT_THAT(where(people.requests(), "mayEnrol", "key"),
                ::testing::UnorderedElementsAreArray(keys.values()));
    MemberForm *form = people.chosen();
    for (const QString &role : keys.keys()) {
        ASSERT_TRUE(people.choose(keys[role]));
        EXPECT_EQ(form->wanted(), role);
        EXPECT_EQ(form->roles()->role(), role == "auditor" ? Role::Auditor : Role::Agent);
        EXPECT_EQ(form->roles()->offered().size(), 5);
    }

    people.choose(keys["owner"]);
    form->enrol("scout");
    EXPECT_EQ(outcomeOf(form->enrolling()), "");
    EXPECT_EQ(rowWith(ada("member list"), "name", "scout")["role"], "agent");
    people.choose(keys["approver"]);
    form->revoke();
    until([&] { return people.requests()->count() == 2; });
    EXPECT_EQ(people.members()->indexOf(keys["approver"]), -1);
}

TEST_F(ManagingPeople, anApproverIsOfferedNothingAndRefusedEverything)
{
    request("newcomer", "agent");
    openAs(enrolPerson("Bo", "approver"));
    load();
    for (const char *offer : {"mayManage", "mayEnrol", "mayRevoke", "mayConnect"}) {
        EXPECT_THAT(where(people.members(), offer, "name"), IsEmpty());
        EXPECT_THAT(where(people.requests(), offer, "name"), IsEmpty());
    }
    MemberForm *form = choose("builder");
    form->enrol("builder");
    EXPECT_THAT(outcomeOf(form->enrolling()), Mentions("Only an owner"));
    form->revoke();
    EXPECT_THAT(outcomeOf(form->revoking()), Mentions("Only an owner"));
    people.add("keeper");
    EXPECT_THAT(outcomeOf(people.adding()), Mentions("Only an owner"));

    GatePolicy policy;
    policy.setProject(project());
    policy.toggleApprovesStatus();
    EXPECT_THAT(outcomeOf(policy.setting()), Mentions("Only an owner"));
    EXPECT_FALSE(policy.mayChange());
    EXPECT_THAT(notices, Contains(Mentions("Only an owner")));
}

TEST_F(ManagingPeople, onlyTheRootMakesOrRevokesAnOwner)
{
    enrolPerson("Bo", "approver");
    enrolPerson("Di", "owner");
    openAs(enrolPerson("Cy", "owner"));
    load();
    MemberForm *form = choose("Bo");
    form->roles()->pick("owner");
    form->enrol("Bo");
    EXPECT_THAT(outcomeOf(form->enrolling()), Mentions("Only the founder"));
    choose("Di")->revoke();
    EXPECT_THAT(outcomeOf(form->revoking()), Mentions("Only the founder"));
    choose("Ada")->revoke();
    EXPECT_EQ(outcomeOf(form->revoking()),
              "The founder cannot be revoked. A successor that they have named can take over.");
    choose("Bo")->revoke();
    EXPECT_EQ(outcomeOf(form->revoking()), "");
}

TEST_F(ManagingPeople, aNewIdentityIsAGatekeeperAndAnAgentShowsItsWork)
{
    const QString ref = task();
    agent("issue claim", {{"ref", ref}});
    ada.sync();
    load();
    until([&] { return rolesOf(people.members(), "issue").contains("“Task”"); });
    const int row = people.members()->indexOf(keyOf("builder"));
    EXPECT_EQ(rolesOf(people.members(), "activity").at(row).toInt(), AgentStatus::Working);
    people.add("keeper");
    EXPECT_EQ(outcomeOf(people.adding()), "");
    EXPECT_EQ(ada.as("keeper")("status")["role"], "gatekeeper");
}

TEST_F(ManagingPeople, eachPolicySettingLeavesTheOtherAlone)
{
    GatePolicy policy;
    policy.setProject(project());
    until([&] { return policy.mayChange(); });
    policy.requirePasses("2");
    until([&] { return policy.passes() == 2; });
    EXPECT_THAT(notices, Contains(Mentions("fewer auditors")));
    policy.requirePasses("");
    EXPECT_FALSE(policy.setting()->isBusy());
    policy.toggleApprovesStatus();
    until([&] { return policy.approvesStatus(); });
    EXPECT_THAT(notices, Contains(Mentions("nobody looking")));
    policy.toggleApprovesStatus();
    until([&] { return !policy.approvesStatus(); });
    EXPECT_EQ(ada("policy show")["passes"], 2);
}

TEST_F(ManagingPeople, anInvitedPersonAsksForAPersonsRoleAndHasNoKeyPowersYet)
{
    InvitationTexts invitation;
    EXPECT_EQ(invitation.forPerson(), "");
    invitation.setProject(project());
    until([&] { return !invitation.forPerson().isEmpty(); });
    EXPECT_THAT(invitation.forAgent(), Mentions("--root " + keyOf("Ada")));

    const User laptop = world.machine();
    openAs(laptop);
    JoinForm form;
    form.setProject(project());
    form.roles()->pick("gatekeeper");
    form.join("0000");
    EXPECT_THAT(outcomeOf(form.joining()), Mentions("nothing was pinned"));
    form.join(invitation.forPerson());
    EXPECT_EQ(outcomeOf(form.joining()), "");
    EXPECT_EQ(rowWith(laptop("member list"), "role", "requested")["wants"], "approver");

    PersonalKey key;
    key.setProject(project());
    key.backUp(world.path("own.key"), {});
    EXPECT_THAT(outcomeOf(key.backingUp()), Mentions("Only an owner or an approver"));
    key.lock("sesame");
    EXPECT_THAT(outcomeOf(key.locking()), Mentions("Only an owner or an approver"));
}

TEST_F(ManagingPeople, aBackupsWarningIsNotCoveredByGoodNews)
{
    PersonalKey key;
    key.setProject(project());
    key.backUp(world.path("bare.key"), {});
    EXPECT_EQ(outcomeOf(key.backingUp()), "");
    EXPECT_THAT(notices, ElementsAre(Not("The backup is saved.")));
    key.backUp(world.path("locked.key"), "sesame");
    EXPECT_EQ(outcomeOf(key.backingUp()), "");
    EXPECT_EQ(notices.last(), "The backup is saved.");
}

TEST_F(ManagingPeople, protectingClearsOnlyWhatWasShown)
{
    World other;
    const User earlier = other.machine();
    earlier("init");
    earlier.comment(earlier.file("From Epiq"), "A remark");
    earlier.sync();
    const Pusher pusher = other.pusher();
    QDir(pusher.path("deaddrop")).removeRecursively();
    pusher.push();
    const User founder = other.machine();
    openAs(founder);

    ProtectForm form;
    watch(form.issues());
    form.setProject(project());
    form.protect();
    EXPECT_FALSE(form.protecting()->isBusy());
    form.preview();
    until([&] { return form.hasPreview(); });
    EXPECT_THAT(rolesOf(form.issues(), "body"), ElementsAre(Mentions(": A remark")));
    EXPECT_THAT(form.settings(), Mentions("Default"));

    founder.file("Filed after the preview");
    form.protect();
    EXPECT_THAT(outcomeOf(form.protecting()), Mentions("changed since the preview"));
    EXPECT_EQ(founder("status")["protection"], "unprotected");
    until([&] { return form.hasPreview(); });
    EXPECT_EQ(form.issues()->count(), 2);
    form.protect();
    EXPECT_EQ(outcomeOf(form.protecting()), "");
    EXPECT_EQ(founder("status")["protection"], "protected");
    openAs(ada);
}

TEST_F(ManagingPeople, aSandboxKitFollowsTheFormAndIsSaved)
{
    SandboxForm form;
    form.setProject(project());
    form.setProperty("name", "scout");
    until([&] { return form.problem().text().contains("https address"); });
    form.setProperty("pushTo", "https://example.org/a.git, https://example.org/b.git\n");
    form.setProperty("url", " https://example.org/workflow.git ");
    until([&] { return !form.fileNames().isEmpty(); });
    EXPECT_THAT(form.content(), Mentions("/a.git/git-receive-pack"));
    EXPECT_THAT(form.content(), Mentions("/b.git/git-receive-pack"));

    const QSignalSpy saved(&form, &SandboxForm::saved);
    form.save(world.path("kit"));
    EXPECT_EQ(outcomeOf(form.saving()), "");
    EXPECT_EQ(saved.size(), 1);
    EXPECT_TRUE(QFile::exists(world.path("kit/setup.sh")));
    form.setProperty("name", " ");
    EXPECT_THAT(form.fileNames(), IsEmpty());
    EXPECT_EQ(form.content(), "");
}

} // namespace

} // namespace dd::testing
