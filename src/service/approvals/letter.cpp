#include "service/approvals/letter.h"

#include "base/text.h"

namespace dd {

QString envelopePrefixOf(const PublicKey &sender)
{
    return qs(toHex(sender)).left(32) + u'-';
}

std::vector<Correspondent> correspondentsOf(Session &session)
{
    std::vector<Correspondent> all;
    if (isPerson(session.role()) || session.role() == Role::Gatekeeper) {
        // A gatekeeper's passphrase can only come from its environment.
        const SigningKey *key =
            session.isKeyAtHand() || session.isGated() ? session.signingKey().value_or(nullptr) : nullptr;
        all.push_back({session.identity().key, session.role(), key ? std::optional(*key) : std::nullopt});
    }
    for (const Identity &identity : session.isGated() ? std::vector<Identity>() : session.keyring().all()) {
        if (session.projection().roster().roleOf(identity.key) == Role::Gatekeeper)
            all.push_back({identity.key, Role::Gatekeeper, unlockedKeyOf(identity)});
    }
    return all;
}

} // namespace dd
