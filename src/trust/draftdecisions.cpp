#include "trust/draftdecisions.h"

namespace dd {

namespace {

using Stub = std::array<std::uint8_t, 8>;

} // namespace

std::vector<Digest> draftsReleasedBy(const Record &record)
{
    return record.kind == RecordKind::Seal && record.namesAuthors ? record.digestsUnder("drafts")
                                                                  : std::vector<Digest>();
}

std::string stubOf(const Digest &draft)
{
    const Digest hash = keyedDigestOf(draft, "deaddrop stub");
    return toHex(std::span(hash).first(sizeof(Stub)));
}

std::vector<std::string> paddedStubsOf(std::span<const Digest> drafts, const Clock &clock)
{
    constexpr std::size_t StubsInABlock = 64;
    std::vector<std::string> stubs;
    std::ranges::transform(drafts, std::back_inserter(stubs), stubOf);
    for (Stub filler; stubs.size() % StubsInABlock != 0; stubs.push_back(toHex(filler)))
        clock.random(filler);
    std::ranges::sort(stubs);
    return stubs;
}

void DraftDecisions::update(const Clearance &clearance)
{
    if (m_generation != clearance.generation()) {
        *this = {};
        m_generation = clearance.generation();
    }
    for (; m_seen < clearance.people().size(); ++m_seen) {
        const Record *record = clearance.people()[m_seen];
        for (const Digest &released : draftsReleasedBy(*record))
            m_releases[released].push_back(record);
        if (record->kind != RecordKind::HoldBack)
            continue;
        const FlatJson body = record->body();
        for (const std::string_view stub : body.texts("stubs"))
            (body.flag("yields") ? m_yieldings : m_rejections).emplace(stub, record);
    }
}

const Record *DraftDecisions::rejectionOf(const Digest &draft) const
{
    return m_rejections.empty() ? nullptr : valueOr(m_rejections, stubOf(draft));
}

const Record *DraftDecisions::yieldingOf(const Digest &draft) const
{
    return m_yieldings.empty() ? nullptr : valueOr(m_yieldings, stubOf(draft));
}

} // namespace dd
