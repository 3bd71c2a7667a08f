#include "service/sync/trustjudge.h"

#include "log/media.h"
#include "service/session/keyring.h"
#include "service/session/signaturecache.h"
#include "trust/draftdecisions.h"
#include "trust/succession.h"

namespace dd {

TrustJudge::TrustJudge(std::string project, std::span<const Line> events, std::span<const Line> records,
                       std::optional<PublicKey> root, SignatureCheck check)
    : m_projection(std::move(project), std::move(check))
{
    do
        m_projection.update(events, records, root);
    while ((root = undisputedHeir(m_projection.ledger(), m_projection.roster())));

    const Clearance &clearance = m_projection.clearance();
    for (const Record *record : clearance.purged().empty() ? Records() : clearance.people()) {
        if (record->namesAuthors &&
            std::ranges::any_of(record->lines, [&](const Digest &line) { return clearance.isPurged(line); }))
            std::ranges::copy(draftsReleasedBy(*record), std::inserter(m_purgedDrafts, m_purgedDrafts.end()));
    }
    HashSet<std::string_view> illFormed;
    for (const Event *event : m_projection.log().events()) {
        if (event->lineClass == LineClass::InvalidPayload)
            illFormed.insert(event->id);
        else if (event->readable() && event->action == Action::AddAttachment)
            m_images.insert(imagePathOf(*event));
    }
    for (const Event *event : illFormed.empty() ? Events() : m_projection.log().events()) {
        if (illFormed.contains(event->parent) && event->lineClass != LineClass::InvalidPayload)
            m_parents.insert(event->parent);
    }
}

std::unique_ptr<TrustJudge> TrustJudge::of(const Store &store)
{
    const auto signatures = std::make_shared<SignatureCache>(store.cacheFolder());
    auto judge = std::make_unique<TrustJudge>(
        store.settings().project.id, store.journal().lines(SourceKind::Events),
        store.journal().lines(SourceKind::Records), Keyring(store.folder()).pinnedRoot(),
        [signatures](const Record &record) { return signatures->isValid(record); });
    signatures->save();
    return judge;
}

bool TrustJudge::isVouchedFor(const Digest &line) const
{
    return m_projection.clearance().lineTrustOf(line).trust > Trust::Unverified;
}

bool TrustJudge::isPurged(const Line &line) const
{
    if (line.source->kind == SourceKind::Private)
        return m_purgedDrafts.contains(*line.digest);
    if (!m_projection.clearance().isPurged(*line.digest))
        return false;
    // Later records rest on a member's, whatever a purge says.
    const Record *record =
        line.source->kind == SourceKind::Records ? m_projection.ledger().find(*line.digest) : nullptr;
    return !record || !record->isSigned() || !m_projection.roster().find(record->key);
}

bool TrustJudge::isJunk(const Line &line) const
{
    // Until it has joined, this machine may have the wrong project's id.
    if (!m_projection.clearance().isProtected())
        return false;
    const Record *record = m_projection.ledger().find(*line.digest);
    return line.source->kind == SourceKind::Records
               ? !record || !record->isSigned()
               : line.source->kind == SourceKind::Events && !m_projection.log().find(*line.digest);
}

bool TrustJudge::mustRestore(const Line &line) const
{
    if (isPurged(line))
        return false;
    if (line.source->kind == SourceKind::Media)
        return m_images.contains(line.source->path);
    if (line.source->kind == SourceKind::Events) {
        const Event *event = m_projection.log().find(*line.digest);
        return event && (event->lineClass != LineClass::InvalidPayload || m_parents.contains(event->id) ||
                         isVouchedFor(*line.digest));
    }
    const Record *record = m_projection.ledger().find(*line.digest);
    // A machine that has pinned no root cannot tell members from strangers.
    return record && record->isSigned() &&
           (!m_projection.clearance().isProtected() || m_projection.roster().find(record->key) ||
            line.number == 0 || isVouchedFor(*line.digest));
}

} // namespace dd
