#pragma once

#include "service/claims/claimbook.h"
#include "service/session/outbox.h"
#include "trust/mismatches.h"
#include "trust/relays.h"

namespace dd {

/// Exactly what a relay stood for when it was shown. Its id is a hash of this, so a decision on an id can
/// never reach a line that arrived later.
struct RelaySnapshot {
    bool outbound = false;
    std::string issue;
    /// The author's name, for the record of a rejection.
    std::string about;
    /// What an approval clears, in order; for an outbound relay, the drafts.
    std::vector<Digest> lines;
    /// Beside each line: its proven author's key in hex, or nothing.
    std::vector<std::string> authors;
    /// What a rejection excludes.
    std::vector<Digest> own;
    /// Whether `lines` holds the digest of a Mismatch instead.
    bool isMismatch = false;
    /// Whether it holds that of a claim whose holder has gone silent.
    bool isSilence = false;
    /// Whether it is all that waits of a person's import.
    bool isImport = false;

    std::string id() const;
    std::string serialised() const;

    static RelaySnapshot of(const Projection &projection, const InboundRelay &relay);
    static RelaySnapshot of(std::span<const Draft> drafts);
    static RelaySnapshot of(const Mismatch &mismatch);
    static RelaySnapshot of(const Claim &silent);
    /// With only the lines that `keeps` is true of.
    RelaySnapshot only(const std::function<bool(const Digest &)> &keeps) const;
};

/// The waiting drafts, one list for each relay.
std::vector<std::vector<Draft>> outboundRelays(Session &session);
RelayKind kindOfDrafts(std::span<const Draft> drafts);

/// Keeps snapshots in the cache, so that their ids still resolve after more has arrived.
void rememberSnapshots(Session &session, std::span<const RelaySnapshot> snapshots);
/// By id, or by a prefix of eight or more characters that only one id has.
Result<std::vector<RelaySnapshot>> findSnapshots(Session &session, const std::vector<std::string> &ids);

} // namespace dd
