#include "service/security/exposure.h"

#include "base/text.h"
#include "board/connections.h"
#include "service/people/enrolment.h"
#include "service/people/unlockedkeys.h"

#include <QRegularExpression>

namespace dd {

namespace {

/// The two legs that a participant declares. The third, untrusted input, follows from its role.
struct Legs {
    bool declared = false;
    bool secrets = false;
    bool wayOut = false;
    std::optional<Grants> grants;
};

/// By the key of the member that they are about, oldest first.
HashMap<PublicKey, Records> declarationsIn(const Projection &projection)
{
    Records records = projection.ledger().ofKind(RecordKind::Declare);
    std::ranges::stable_sort(records, {},
                             [](const Record *record) { return std::pair(record->clock, record->time); });
    HashMap<PublicKey, Records> byMember;
    for (const Record *record : records)
        byMember[record->keyUnder("member")].push_back(record);
    return byMember;
}

/// A participant cannot talk down what an owner has declared for it: either's "yes" counts.
Legs legsOf(const Projection &projection, const Member &member, const Records &records)
{
    Legs own;
    Legs owners;
    std::optional<Grants> grants;
    for (const Record *record : records) {
        const FlatJson body = record->body();
        const bool byOwner = projection.roster().powerOf(*record) == Role::Owner;
        if (const Member *author = projection.roster().authorOf(*record);
            author && (byOwner || author == &member)) {
            // Named first, since GCC 12 miscompiles a braced list that is assigned to a conditional.
            Legs &legs = byOwner ? owners : own;
            if (byOwner && body.has("model"))
                grants = Grants::read(body);
            else
                legs = {true, body.flag("secrets"), body.flag("wayOut")};
        }
    }
    if (grants)
        return {true, own.secrets || owners.secrets || grants->holdsPrivateData(), true, grants};
    if (own.declared || owners.declared)
        return {true, own.secrets || owners.secrets, own.wayOut || owners.wayOut};
    const bool onHost = member.role >= Role::Gatekeeper;
    return {false, onHost, onHost};
}

bool holdsCode(Session &session)
{
    static const QRegularExpression paperwork(R"(^(\..*|readme.*|licen[cs]e.*|docs?|.*\.(md|txt))$)",
                                              QRegularExpression::CaseInsensitiveOption);
    const std::string self = repoIdOf(session.store().settings().remote.url.toStdString());
    if (std::ranges::count(session.projection().shared().board().repos, self, &ConnectedRepo::id) > 0)
        return true;
    const auto names = topLevelNames(session.checkout(), session.store().folder() + "/cache/head")
                           .value_or(std::vector<std::string>());
    return std::ranges::any_of(names,
                               [](const std::string &name) { return !paperwork.match(qs(name)).hasMatch(); });
}

class ExposureMap
{
public:
    explicit ExposureMap(Session &session)
        : m_session(session), m_automatic(session.projection().roster().policy().autoApproveStatus)
    {
    }

    Exposure build()
    {
        for (const Identity &here :
             m_session.keyring().holdsGatekeeper() ? m_session.keyring().all() : std::vector<Identity>())
            m_onGatekeepersMachine.insert(here.key);
        for (const Member *member : m_session.projection().roster().members()) {
            if (!member->revoked)
                add(*member);
        }
        m_exposure.routes.push_back({"anyone who can push", "board"});
        for (const auto &[host, names] : m_byModel)
            warn("trifecta", Msg::tr("Code, and text from the board that no person has read, can go to %1 "
                                     "through: %2. Give them only code that may go there.")
                                 .arg(host, names.join(", ")));
        if (!m_withSecrets.isEmpty() && !m_withWayOut.isEmpty() &&
            (m_withSecrets != m_withWayOut || m_withSecrets.size() > 1)) {
            warn("trifecta-across-agents",
                 Msg::tr("%1 can put private data on the board, and %2 can read it there and send it out. No "
                         "person stands between agents.")
                     .arg(m_withSecrets.join(", "), m_withWayOut.join(", ")));
        }
        if (holdsCode(m_session)) {
            warn("shared-repository",
                 Msg::tr(
                     "The workflow repository also holds code. Whoever may push a report may push code there "
                     "too, since a sandbox cannot limit pushes to one branch. Give the workflow a repository "
                     "of its own."));
        }
        if (const QString warning = unlockedKeyWarning(m_session); !warning.isEmpty())
            warn("unlocked-key", warning);
        m_exposure.autoStatus = m_automatic;
        return std::move(m_exposure);
    }

private:
    void warn(const char *kind, const QString &message) { m_exposure.warnings.push_back({kind, message}); }

    void add(const Member &member)
    {
        const QString name = qs(member.name);
        const Legs legs = legsOf(m_session.projection(), member, valueOr(m_declarations, member.key));
        const bool gated = member.role == Role::Gatekeeper;
        const bool sandboxed = member.role < Role::Gatekeeper;
        const bool exposed = legs.secrets && legs.wayOut && (sandboxed || (gated && m_automatic));
        m_exposure.participants.push_back({.name = name,
                                           .key = qs(fingerprintOf(member.key)),
                                           .role = member.role,
                                           .declared = legs.declared,
                                           .privateData = legs.secrets,
                                           .wayOut = legs.wayOut,
                                           .untrustedInput = !gated || m_automatic,
                                           .exposed = exposed,
                                           .isYou = member.key == m_session.identity().key,
                                           .grants = legs.grants ? legs.grants->words() : QStringList()});
        using Route = Exposure::Route;
        m_exposure.routes.push_back({name, "board", gated ? Route::Person : Route::Open});
        m_exposure.routes.push_back({"board", name,
                                     !gated        ? Route::Open
                                     : m_automatic ? Route::PersonExceptStatus
                                                   : Route::Person});
        if (exposed && gated)
            warn("automatic-approval", Msg::tr("Agents' status changes reach %1 with nobody looking, and it "
                                               "has private data and a way out.")
                                           .arg(name));
        else if (exposed && legs.grants && legs.grants->isConfined)
            m_byModel[legs.grants->modelHost] << name;
        else if (exposed)
            warn(
                "trifecta",
                Msg::tr(
                    "%1 has private data and a way out, and reads the whole board with no person in between.")
                    .arg(name));
        if (!sandboxed)
            return;
        if (legs.secrets)
            m_withSecrets << name;
        if (legs.wayOut)
            m_withWayOut << name;
        if (m_onGatekeepersMachine.contains(member.key))
            warn("agent-on-host", Msg::tr("The key of %1 is on the gatekeeper's machine. An agent that can "
                                          "run commands here is outside the gate.")
                                      .arg(name));
    }

    Session &m_session;
    bool m_automatic;
    HashMap<PublicKey, Records> m_declarations = declarationsIn(m_session.projection());
    HashSet<PublicKey> m_onGatekeepersMachine;
    Exposure m_exposure;
    QStringList m_withSecrets, m_withWayOut;
    /// The agents from kits whose only way out is their model, by its host.
    std::map<QString, QStringList> m_byModel;
};

} // namespace

Exposure showExposure(Session &session)
{
    return ExposureMap(session).build();
}

Result<QString> declareExposure(Session &session, const DeclareExposure &request)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    const Member *self = session.projection().roster().find(session.identity().key);
    DD_TRY(const Member member,
           findMember(session.projection(),
                      request.member.value_or(fingerprintOf(self ? self->key : session.identity().key))));
    if (!self || self->revoked || (member.key != self->key && session.role() != Role::Owner))
        return fail(ErrorCode::NotAllowed, Msg::tr("Members declare for themselves, and owners for anyone."));

    transaction.record(RecordKind::Declare, JsonWriter()
                                                .text("member", toHex(member.key))
                                                .flag("secrets", request.privateData)
                                                .flag("wayOut", request.wayOut));
    DD_CHECK(transaction.commit());
    return qs(member.name);
}

Result<> declareGrants(AsOwner owner, const std::string &key, const Grants &grants)
{
    DD_TRY(auto transaction, Transaction::begin(owner.session()));
    DD_TRY(const Member member, findMember(owner.session().projection(), key));
    transaction.record(RecordKind::Declare, JsonWriter()
                                                .text("member", toHex(member.key))
                                                .flag("secrets", grants.holdsPrivateData())
                                                .flag("wayOut", true)
                                                .merge(grants.fields()));
    return transaction.commit();
}

} // namespace dd
