#pragma once

#include "log/ids.h"
#include "trust/clearance.h"

/// What people's records say about the gatekeeper's drafts. Several machines may hold one draft, and the
/// state branch, which takes one push at a time, is where they agree on it.
namespace dd {

/// The hashes of the drafts that a person's seal published, if it is one that did.
std::vector<Digest> draftsReleasedBy(const Record &record);

/// Stands for a draft in a `hold-back` record. It comes from the draft's hash, which covers random ids that
/// are never published, so only whoever has the draft can recognise it.
std::string stubOf(const Digest &draft);
/// The stubs of these drafts, hidden among random ones so that they cannot be counted.
std::vector<std::string> paddedStubsOf(std::span<const Digest> drafts, const Clock &clock);

/// An index of those records, which follows a Clearance.
class DraftDecisions
{
public:
    void update(const Clearance &clearance);

    /// The seals that publish a draft. A second is usually one that this machine has yet to take back.
    Records releasesOf(const Digest &draft) const { return valueOr(m_releases, draft); }
    /// The first record that rejects it, or null.
    const Record *rejectionOf(const Digest &draft) const;
    /// The first that says that an approval of it came too late, after a rejection. Or null.
    const Record *yieldingOf(const Digest &draft) const;

private:
    std::uint64_t m_generation = 0;
    std::size_t m_seen = 0;
    HashMap<Digest, Records> m_releases;
    HashMap<std::string, const Record *> m_rejections, m_yieldings;
};

} // namespace dd
