#include "base/text.h"
#include "service/operation/catalogue.h"
#include "service/people/enrolment.h"
#include "service/sync/publishing.h"
#include "trust/scanner.h"

namespace dd {

namespace {

Result<> requireRoot(Session &session)
{
    if (!session.projection().roster().find(session.identity().key)->isRoot)
        return fail(ErrorCode::NotAllowed, Msg::tr("Only the root grants or revokes the role of owner."));
    return {};
}

/// A second device of a person, or a second sandbox of an agent, may share a name; nobody else may come near
/// it.
Result<> requireDistinctName(const Roster &roster, const Member &candidate)
{
    for (const Member *other : roster.members()) {
        const bool sameKind =
            isPerson(other->role) ? isPerson(candidate.role) : other->role == candidate.role;
        if (other->key != candidate.key && !other->revoked &&
            looksAlike(qs(other->name), qs(candidate.name)) &&
            !(sameKind && sameIgnoringCase(other->name, candidate.name))) {
            return fail(ErrorCode::NameTaken,
                        Msg::tr("The name “%1” could be mistaken for that of %2 (%3).")
                            .arg(qs(candidate.name), qs(other->name), qs(nameOf(other->role))),
                        Msg::tr("Enrol the key under another name."));
        }
    }
    return {};
}

Reply enrol(Session &session, const Member &member, const std::function<Result<>()> &beforeCommit = {})
{
    if (member.role == Role::Owner)
        DD_CHECK(requireRoot(session));
    DD_TRY(auto transaction, Transaction::begin(session));
    DD_CHECK(requireDistinctName(session.projection().roster(), member));
    const Actor actor{member.actor, member.name};
    transaction.record(
        RecordKind::Grant,
        identityFields(actor).text("member", toHex(member.key)).text("role", nameOf(member.role)));
    // The contributor is written under the person's seal, so that the gatekeeper can assign work to it.
    if (const Label *known = session.projection().cleared().board().contributors.find(actor.id);
        !known || known->name != actor.name)
        transaction.planner().introduce(actor);
    transaction.seal();
    if (beforeCommit)
        DD_CHECK(beforeCommit());
    DD_CHECK(transaction.commit());
    return publishDecision(session, memberJson(*session.projection().roster().find(member.key)));
}

Reply addMember(Session &session, const Args &args)
{
    DD_TRY(const auto name, cleanName(args.text("name")));
    const Keyring &keyring = session.keyring();
    DD_TRY(const auto existing, keyring.find(name));
    const Role role = roleNamed(args.text("role"));
    const Member *enrolled = existing ? session.projection().roster().find(existing->key) : nullptr;
    if (enrolled && !enrolled->revoked) {
        return fail(ErrorCode::NameTaken,
                    Msg::tr("%1 is already enrolled as %2.").arg(qs(name), qs(nameOf(enrolled->role))),
                    Remedy::ChangeRole);
    }
    // A key that has been an agent's never becomes a person's, and a revoked one never returns.
    const bool keepKey = existing && !enrolled && !isPerson(role);
    if (keyring.isGatekeeper(name) && role != Role::Gatekeeper)
        return fail(ErrorCode::NameTaken,
                    Msg::tr("%1 has been a gatekeeper's name on this machine.").arg(qs(name)),
                    Msg::tr("Choose another name."));
    const Identity identity =
        keepKey ? *existing : newIdentity({derivedActorId(name), name}, session.options().clock);
    return enrol(session, {identity.key, name, identity.actor.id, role}, [&]() -> Result<> {
        if (role == Role::Gatekeeper)
            DD_CHECK(keyring.markGatekeeper(name));
        return keyring.save(identity);
    });
}

Result<> requireAllowedChange(const Member &member, Role role)
{
    if (member.revoked)
        return fail(ErrorCode::Revoked, Msg::tr("That key has been revoked, which is permanent."),
                    Msg::tr("Have a new key join."));
    const bool sandboxed = member.role <= Role::Auditor && role <= Role::Auditor;
    if (member.record->kind == RecordKind::Request || sandboxed || role == member.role ||
        (member.role == Role::Approver && role == Role::Owner))
        return {};
    return fail(
        ErrorCode::BadRoleChange,
        Msg::tr("A key enrolled as %1 cannot become %2.").arg(qs(nameOf(member.role)), qs(nameOf(role))),
        Msg::tr("Revoke it, and enrol a new key in that role."));
}

Reply approveMember(Session &session, const Args &args)
{
    DD_TRY(Member member, findMember(session.projection(), args.text("key")));
    const Role role = roleNamed(args.text("role"));
    DD_CHECK(requireAllowedChange(member, role));
    if (member.isRoot)
        return memberJson(member);
    member.role = role;
    DD_TRY(member.name, cleanName(args.optionalText("name").value_or(member.name)));
    // The request chose its actor id, and must not take over somebody else's contributor with it.
    const Label *holder = session.projection().cleared().board().contributors.find(member.actor);
    if (!isUlid(member.actor) || (holder && !sameIgnoringCase(holder->name, member.name) &&
                                  member.record->kind == RecordKind::Request))
        member.actor = derivedActorId(member.name);
    return enrol(session, member);
}

Reply revokeMember(Session &session, const Args &args)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    const Projection &projection = session.projection();
    DD_TRY(const Member member, findMember(projection, args.text("key")));
    if (member.isRoot)
        return fail(ErrorCode::NotAllowed, Msg::tr("The root cannot be revoked."));
    if (member.role == Role::Owner && member.record->kind != RecordKind::Request)
        DD_CHECK(requireRoot(session));
    std::vector<Digest> lines;
    if (member.record->kind == RecordKind::Request) {
        for (const Record *request : projection.ledger().ofKind(RecordKind::Request)) {
            if (request->key == member.key)
                lines.push_back(request->digest());
        }
        transaction.recordLines(RecordKind::Exclude, lines, {},
                                JsonWriter().text("why", "decline").text("about", member.name));
    } else if (!member.revoked) {
        std::ranges::transform(projection.ledger().tipsOf(member.key), std::back_inserter(lines),
                               &Record::digest);
        transaction.record(RecordKind::Revoke,
                           JsonWriter().text("member", toHex(member.key)).digests("lines", lines));
    }
    QJsonObject reply = memberJson(member);
    reply["role"] = "revoked";
    DD_CHECK(transaction.commit());
    return publishDecision(session, reply);
}

Reply listMembers(Session &session, const Args & /*none*/)
{
    const Projection &projection = session.projection();
    QJsonArray members;
    if (session.isGated()) {
        for (const Member *member : projection.roster().members()) {
            if (!member->revoked)
                members << QJsonObject{{"name", qs(member->name)}, {"role", qs(nameOf(member->role))}};
        }
        return members;
    }
    const std::vector<Identity> local = session.keyring().all();
    const auto add = [&](const Member &member) {
        QJsonObject json = memberJson(member);
        json["here"] = std::ranges::count(local, member.key, &Identity::key) > 0;
        json["you"] = member.key == session.identity().key;
        members << json;
    };
    for (const Member *member : projection.roster().members())
        add(*member);
    if (projection.clearance().isProtected())
        std::ranges::for_each(enrolmentRequests(projection), add);
    return members;
}

} // namespace

Operations memberOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param role{"role", Word, RequiredOption, "The role", "agent|auditor|gatekeeper|approver|owner"};
    const Param key{"key", Word, Required, "The key's fingerprint, as “join” prints it"};
    return {
        {"member add",
         "Make an identity on this machine and enrol it",
         Access::Owner,
         {{"name", Word, Required, "Its name, for use with --as"}, role},
         addMember},
        {"member approve",
         "Enrol a key that has asked to join, or change a member's role",
         Access::Owner,
         {key, role, {"name", Word, Option, "Enrol it under this name instead of the one it asked for"}},
         approveMember},
        {"member revoke",
         "Revoke a key for good, or decline its request",
         Access::Owner,
         {key},
         revokeMember},
        {"member list", "List members and requests to join", Access::Everyone, {}, listMembers},
    };
}

} // namespace dd
