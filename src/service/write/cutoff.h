#pragma once

#include "service/write/taking.h"

namespace dd {

/// The lines that a sync brought to this machine from `time` on, not counting its first. A vandal chooses the
/// times in its lines, but not this.
HashSet<Digest> arrivedSince(Session &session, std::int64_t time);

/// Where a key's records stop counting, when it is revoked or succeeded.
struct CutOff {
    /// The last records that count.
    std::vector<Digest> tips;
    /// What the later ones had signed.
    Taking taking;
    /// Those of the later ones that are decisions.
    Records decisions;

    /// With no moment, all that this machine has of the key counts.
    static Result<CutOff> of(Session &session, const PublicKey &key, const std::optional<QString> &since);
    /// The fields that say so in a record.
    JsonWriter fields() const;
    Taken shown(const Projection &projection) const;
};

} // namespace dd
