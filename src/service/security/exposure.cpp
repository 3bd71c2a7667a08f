#include "base/text.h"
#include "board/connections.h"
#include "service/operation/catalogue.h"
#include "service/people/enrolment.h"
#include "service/sync/publishing.h"

#include <QRegularExpression>

namespace dd {

namespace {

/// The two legs that a participant declares. The third, untrusted input, follows from its role.
struct Legs {
    bool declared = false;
    bool secrets = false;
    bool wayOut = false;
};

/// A participant cannot talk down what an owner has declared for it: either's "yes" counts.
Legs legsOf(const Projection &projection, const Member &member)
{
    Records records = projection.ledger().ofKind(RecordKind::Declare);
    std::ranges::stable_sort(records, {},
                             [](const Record *record) { return std::pair(record->clock, record->time); });
    Legs own;
    Legs owners;
    for (const Record *record : records) {
        const FlatJson body = record->body();
        const bool byOwner = projection.roster().powerOf(*record) == Role::Owner;
        if (projection.roster().authorOf(*record) && body.text("member") == toHex(member.key) &&
            (byOwner || record->key == member.key)) {
            Legs &legs = byOwner ? owners : own;
            legs = {true, body.flag("secrets"), body.flag("wayOut")};
        }
    }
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

    QJsonObject build()
    {
        for (const Member *member : m_session.projection().roster().members()) {
            if (!member->revoked)
                add(*member);
        }
        m_routes << route("anyone who can push", "board", "none");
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
        return {{"participants", m_participants},
                {"routes", m_routes},
                {"warnings", m_warnings},
                {"autoStatus", m_automatic}};
    }

private:
    static QJsonObject route(const QString &from, const QString &to, const char *gate)
    {
        return {{"from", from}, {"to", to}, {"gate", gate}};
    }
    void warn(const char *kind, const QString &message)
    {
        m_warnings << QJsonObject{{"kind", kind}, {"message", message}};
    }

    void add(const Member &member)
    {
        const QString name = qs(member.name);
        const Legs legs = legsOf(m_session.projection(), member);
        const bool gated = member.role == Role::Gatekeeper;
        const bool sandboxed = member.role < Role::Gatekeeper;
        const bool exposed = legs.secrets && legs.wayOut && (sandboxed || (gated && m_automatic));
        m_participants << QJsonObject{{"name", name},
                                      {"key", qs(fingerprintOf(member.key))},
                                      {"role", qs(nameOf(member.role))},
                                      {"declared", legs.declared},
                                      {"privateData", legs.secrets},
                                      {"wayOut", legs.wayOut},
                                      {"untrustedInput", !gated || m_automatic},
                                      {"exposed", exposed},
                                      {"you", member.key == m_session.identity().key}};
        m_routes << route(name, "board", gated ? "person" : "none")
                 << route("board", name,
                          !gated        ? "none"
                          : m_automatic ? "person, except status changes"
                                        : "person");
        if (exposed && gated)
            warn("automatic-approval", Msg::tr("Agents' status changes reach %1 with nobody looking, and it "
                                               "has private data and a way out.")
                                           .arg(name));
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
        if (m_session.keyring().holdsGatekeeper() &&
            std::ranges::count(m_session.keyring().all(), member.key, &Identity::key) > 0)
            warn("agent-on-host", Msg::tr("The key of %1 is on the gatekeeper's machine. An agent that can "
                                          "run commands here is outside the gate.")
                                      .arg(name));
    }

    Session &m_session;
    bool m_automatic;
    QJsonArray m_participants, m_routes, m_warnings;
    QStringList m_withSecrets, m_withWayOut;
};

Reply showExposure(Session &session, const Args & /*none*/)
{
    return ExposureMap(session).build();
}

Reply declareExposure(Session &session, const Args &args)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    DD_TRY(const Member member, findMember(session.projection(), args.optionalText("for").value_or(
                                                                     fingerprintOf(session.identity().key))));
    if (session.role() == Role::None ||
        (member.key != session.identity().key && session.role() != Role::Owner))
        return fail(ErrorCode::NotAllowed, Msg::tr("Members declare for themselves, and owners for anyone."));
    const bool secrets = args.text("secrets") == "yes";
    const bool wayOut = args.text("way-out") == "yes";
    transaction.record(
        RecordKind::Declare,
        JsonWriter().text("member", toHex(member.key)).flag("secrets", secrets).flag("wayOut", wayOut));
    DD_CHECK(transaction.commit());
    return QJsonObject{{"name", qs(member.name)}, {"privateData", secrets}, {"wayOut", wayOut}};
}

} // namespace

Operations exposureOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"exposure show",
         "Show who can reach whom through which gate, and where no person stands in between",
         Access::NotGatekeeper,
         {},
         showExposure},
        {"exposure declare",
         "Declare whether a participant holds secrets and has a way out",
         Access::NotGatekeeper,
         {{"secrets", Word, RequiredOption, "Whether it can read private data", "yes|no"},
          {"way-out", Word, RequiredOption, "Whether it can send data anywhere but these repositories",
           "yes|no"},
          {"for", Word, Option, "Another member's name or fingerprint (owners only)"}},
         declareExposure},
    };
}

} // namespace dd
