#pragma once

#include "intent/draft.h"
#include "service/session/session.h"

namespace dd {

/// What a gatekeeper's machine has said about the drafts that it sent here.
struct HostWord {
    /// The time of the envelope that said it.
    std::int64_t sent = 0;
    /// The keyed hashes of those of its registered secrets that the drafts hold, as HostSecrets writes them.
    QJsonObject secrets;
    /// How many more drafts wait there, for which the envelope had no room.
    qint64 leftOut = 0;
};

/// The latest from that gatekeeper.
HostWord hostWordOf(const Session &session, const PublicKey &gatekeeper);
/// Keeps it, unless it is older than the latest or says the same.
Result<> keepHostWord(Session &session, const PublicKey &gatekeeper, const HostWord &word);

/// The names of the secrets that one gatekeeper's drafts hold, among those registered here or on its machine.
Result<QStringList> registeredSecretsIn(const Session &session, std::span<const Draft> drafts);

} // namespace dd
