#pragma once

#include "store/linejudge.h"
#include "store/store.h"
#include "trust/projection.h"

namespace dd {

/// Judges lines by a projection of all that are known.
class TrustJudge : public LineJudge
{
public:
    /// The lines must outlive it.
    TrustJudge(std::string project, std::span<const Line> events, std::span<const Line> records,
               std::optional<PublicKey> root, SignatureCheck check = &Record::hasValidSignature);
    /// For a store whose journal has been read whole.
    static std::unique_ptr<TrustJudge> of(const Store &store);

    const Projection &projection() const { return m_projection; }

    /// What members signed, what people named, what was written here, and well-formed events with their
    /// images.
    bool mustRestore(const Line &line) const override;
    bool isPurged(const Line &line) const override;
    bool isJunk(const Line &line) const override;

private:
    bool isVouchedFor(const Digest &line) const;

    Projection m_projection;
    /// The ids of ill-formed events that others name as parents, and the paths of the images that events
    /// attach.
    HashSet<std::string_view> m_parents;
    HashSet<std::string> m_images;
    HashSet<Digest> m_purgedDrafts;
};

} // namespace dd
