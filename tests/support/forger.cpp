#include "support/forger.h"

#include "base/text.h"

namespace dd::testing {

Forger::Forger(const User &user) : Forger(user.session()) {}

Forger::Forger(const std::unique_ptr<Session> &session)
    : key(*must(session->signingKey())), project(session->projectId()),
      position(session->projection().clearance().positionFor(key.publicKey()))
{
}

QByteArray Forger::sign(RecordKind kind, const JsonWriter &body)
{
    return toByteArray(signRecord(key, project, position, kind, time, body));
}

JsonWriter Forger::naming(const QByteArrayList &lines)
{
    std::vector<Digest> digests;
    for (const QByteArray &line : lines)
        digests.push_back(digestOf(viewOf(line)));
    return JsonWriter().digests("lines", digests);
}

void Forger::claimAuthority(const Digest &grant, std::int64_t clock)
{
    position.grant = grant;
    position.clock = clock;
}

} // namespace dd::testing
