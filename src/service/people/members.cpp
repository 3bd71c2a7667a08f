#include "service/people/members.h"

#include "base/text.h"
#include "service/people/enrolment.h"
#include "service/sync/publishing.h"
#include "service/write/cutoff.h"
#include "trust/scanner.h"
#include "trust/succession.h"

namespace dd {

namespace {

MemberInfo memberInfoOf(const Member &member)
{
    const bool isRequest = member.record->kind == RecordKind::Request;
    return {.name = qs(member.name),
            .key = qs(fingerprintOf(member.key)),
            .role = isRequest && member.role == Role::None ? Role::Agent : member.role,
            .isRequest = isRequest,
            .isRevoked = member.revoked,
            .isRoot = member.isRoot,
            .since = member.record->time,
            .isTicket = member.isTicket()};
}

Result<> requireRoot(Session &session)
{
    if (!session.projection().roster().find(session.identity().key)->isRoot)
        return fail(ErrorCode::NotAllowed, Msg::tr("Only the founder grants or revokes the role of owner."));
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
                        Msg::tr("Let the key in under another name."));
        }
    }
    return {};
}

Result<ChangedMember> enrol(Session &session, const Member &member,
                            const std::function<Result<>()> &beforeCommit = {},
                            const std::optional<JsonWriter> &ticketsLimits = {})
{
    if (member.role == Role::Owner)
        DD_CHECK(requireRoot(session));
    DD_TRY(auto transaction, Transaction::begin(session));
    DD_CHECK(requireDistinctName(session.projection().roster(), member));
    const Actor actor{member.actor, member.name};
    transaction.record(ticketsLimits ? RecordKind::Ticket : RecordKind::Grant,
                       identityFields(actor)
                           .text("member", toHex(member.key))
                           .text("role", nameOf(member.role))
                           .merge(ticketsLimits.value_or(JsonWriter())));
    // The contributor is written under the person's seal, so that the gatekeeper can assign work to it.
    if (const Label *known = session.projection().cleared().board().contributors.find(actor.id);
        !known || known->name != actor.name)
        transaction.planner().introduce(actor);
    transaction.seal();
    if (beforeCommit)
        DD_CHECK(beforeCommit());
    DD_CHECK(transaction.commit());
    return ChangedMember{memberInfoOf(*session.projection().roster().find(member.key)),
                         publishDecision(session)};
}

/// A key must be revocable at once, even offline, so a failure is only a warning.
QString fetchBeforeRevoking(Session &session)
{
    return fetchFirst(session) ? QString()
                               : Msg::tr("The remote could not be fetched first, so whatever that key has "
                                         "published since the last sync does not count.");
}

Result<> requireAllowedChange(const Member &member, Role role)
{
    if (member.revoked)
        return fail(ErrorCode::Revoked, Msg::tr("That key has been revoked, which is permanent."),
                    Msg::tr("Have a new key join."));
    if (member.isTicket())
        return fail(ErrorCode::BadRoleChange,
                    Msg::tr("A ticket keeps the name and the role that it was made with."),
                    Msg::tr("Revoke it, and make a new one."));
    const bool sandboxed = member.role <= Role::Auditor && role <= Role::Auditor;
    if (member.record->kind == RecordKind::Request || sandboxed || role == member.role ||
        (member.role == Role::Approver && role == Role::Owner))
        return {};
    return fail(ErrorCode::BadRoleChange,
                Msg::tr("A key that was let in as %1 cannot become %2.")
                    .arg(qs(nameOf(member.role)), qs(nameOf(role))),
                Msg::tr("Revoke it, and let a new key in with that role."));
}

} // namespace

Result<ChangedMember> addMember(AsOwner owner, const AddMember &request)
{
    Session &session = owner.session();
    DD_TRY(const auto name, cleanName(request.name));
    const Keyring &keyring = session.keyring();
    DD_TRY(const auto existing, keyring.find(name));
    const Role role = request.role;
    const Member *enrolled = existing ? session.projection().roster().find(existing->key) : nullptr;
    if (enrolled && !enrolled->revoked) {
        return fail(ErrorCode::NameTaken,
                    Msg::tr("%1 is already a member, as %2.").arg(qs(name), qs(nameOf(enrolled->role))),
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

Result<Publication> enrolTicket(AsOwner owner, const Member &ticket, const JsonWriter &limits)
{
    DD_TRY(const ChangedMember enrolled, enrol(owner.session(), ticket, {}, limits));
    return enrolled.publication.value_or(Publication());
}

Result<ChangedMember> approveMember(AsOwner owner, const ApproveMember &request)
{
    Session &session = owner.session();
    DD_TRY(Member member, findMember(session.projection(), request.key));
    const Role role = request.role;
    DD_CHECK(requireAllowedChange(member, role));
    if (member.isRoot)
        return ChangedMember{memberInfoOf(member)};
    member.role = role;
    DD_TRY(member.name, cleanName(request.name.value_or(member.name)));
    // The request chose its actor id, and must not take over somebody else's contributor with it.
    const Label *holder = session.projection().cleared().board().contributors.find(member.actor);
    if (!isUlid(member.actor) || (holder && !sameIgnoringCase(holder->name, member.name) &&
                                  member.record->kind == RecordKind::Request))
        member.actor = derivedActorId(member.name);
    return enrol(session, member);
}

Result<Taken> previewRevocation(AsOwner owner, const std::string &key, const std::optional<QString> &since)
{
    Session &session = owner.session();
    const QString unfetched = fetchBeforeRevoking(session);
    DD_TRY(const Member member, findMember(session.projection(), key));
    DD_TRY(const CutOff cut, CutOff::of(session, member.key, since));
    Taken taken = cut.shown(session.projection());
    taken.warning = QString(unfetched + u' ' + taken.warning).trimmed();
    return taken;
}

Result<ChangedMember> revokeMember(AsOwner owner, const std::string &key, const std::optional<QString> &since)
{
    Session &session = owner.session();
    QString warning = fetchBeforeRevoking(session);
    DD_TRY(auto transaction, Transaction::begin(session));
    const Projection &projection = session.projection();
    DD_TRY(const Member member, findMember(projection, key));
    if (member.isRoot)
        return fail(ErrorCode::NotAllowed, Msg::tr("The founder cannot be revoked."),
                    Msg::tr("A successor that they have named can take over."));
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
        DD_TRY(const CutOff cut, CutOff::of(session, member.key, since));
        warning = QString(warning + u' ' + cut.shown(projection).warning).trimmed();
        transaction.record(RecordKind::Revoke,
                           JsonWriter().text("member", toHex(member.key)).merge(cut.fields()));
    }
    MemberInfo revoked = memberInfoOf(member);
    revoked.isRevoked = true;
    DD_CHECK(transaction.commit());
    session.setCaveat(revoked.isRequest ? QString() : warning);
    return ChangedMember{revoked, publishDecision(session)};
}

std::vector<MemberInfo> listMembers(Session &session)
{
    const Projection &projection = session.projection();
    std::vector<MemberInfo> members;
    const std::vector<Identity> local = session.keyring().all();
    const Member *successor = successorOf(projection.ledger(), projection.roster());
    const auto add = [&](const Member &member) {
        MemberInfo &info = members.emplace_back(memberInfoOf(member));
        const auto isMembers = [&](const Identity &identity) {
            return identity.key == member.key || projection.roster().find(identity.key) == &member;
        };
        info.isHere = std::ranges::any_of(local, isMembers);
        info.isSuccessor = &member == successor;
        info.isYou = isMembers(session.identity());
    };
    for (const Member *member : projection.roster().members())
        add(*member);
    if (projection.clearance().isProtected())
        std::ranges::for_each(enrolmentRequests(projection), add);
    return members;
}

} // namespace dd
