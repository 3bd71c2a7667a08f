#include "trust/projection.h"

#include "base/parallel.h"
#include "base/text.h"

namespace dd {

namespace {

constexpr std::size_t WorthAThread = 2000;

} // namespace

void Projection::update(std::span<const Line> events, std::span<const Line> records,
                        const std::optional<PublicKey> &root)
{
    if (events.size() == m_events && records.size() == m_records && root == m_root)
        return;

    const bool isFirst = m_log.size() == 0;
    const bool many = records.size() - m_records > WorthAThread;
    const auto readRecords = [&] {
        m_ledger.append(records.subspan(m_records));
        m_clearance.update(root);
    };
    const auto readEvents = [&] {
        m_log.append(events.subspan(m_events));
        if (many && isFirst) {
            m_shared.orderAhead();
            m_log.indexDigests();
        }
    };
    runBoth(readRecords, readEvents, many);
    m_events = events.size();
    m_records = records.size();
    m_root = root;
    m_sharedIsStale = m_proposedIsStale = m_clearedIsStale = true;
}

void Projection::startFrom(const Excerpt &excerpt, std::span<const Line> events,
                           std::span<const Line> records, const std::optional<PublicKey> &root, Wants &wants)
{
    const auto readRecords = [&] {
        m_ledger.assume(excerpt.records, excerpt.recordMarks);
        m_excerpt.records = m_ledger.complete().size();
        m_excerpt.forks = forks();
        m_ledger.append(records);
        m_clearance.update(root);
    };
    runBoth(readRecords, [&] { m_log.append(excerpt.events); }, excerpt.records.size() > WorthAThread);
    for (std::size_t i = 0; i < m_log.size(); ++i) {
        if (excerpt.eventMarks[i] == Excerpt::Abridged)
            m_log.abridge(i);
    }
    const std::size_t unbrokenFrom = m_log.size() - std::min(excerpt.unbroken, m_log.size());
    m_shared.assume(unbrokenFrom);
    if (roster().policy().holdsUnsigned)
        m_proposed.assume(unbrokenFrom);
    m_excerpt.eventsLeftOut = excerpt.eventsInWhole - m_log.size();
    m_excerpt.generation = m_clearance.generation();
    m_excerpt.reranked = excerpt.reranked;
    m_log.append(events);
    m_events = events.size();
    m_records = records.size();
    m_root = root;
    m_wants = &wants;
}

std::size_t Projection::forks() const
{
    std::size_t count = 0;
    for (const auto &[key, tips] : m_ledger.tips())
        count += tips.size() - 1;
    return count;
}

bool Projection::fitsExcerpt(const Record &arrival) const
{
    const auto isHere = [this](const Digest &line) {
        const Event *event = m_log.find(line);
        return event ? event->readable() : m_ledger.find(line) != nullptr;
    };
    // Taking back what was cleared, or a seal, can reach issues that are not at hand.
    const auto isTakenAlone = [&](const Digest &line) {
        const Record *record = m_ledger.find(line);
        return isHere(line) && m_clearance.lineTrustOf(line).trust < Trust::Cleared &&
               (!record || hasTrait(record->kind, RecordTraits::ShowsOnBoard));
    };
    // A key that has signed before it joined would bring all that along.
    const auto isFirstOfItsKey = [this](const Digest &request) {
        const Record *record = m_ledger.find(request);
        return record && !record->isAssumed && record->prev == Digest{};
    };
    if (roster().hasRevocation(arrival.key))
        return false;
    if (arrival.kind == RecordKind::Exclude)
        return !arrival.purges && std::ranges::all_of(arrival.lines, isTakenAlone);
    if (arrival.kind == RecordKind::Join)
        return std::ranges::all_of(arrival.saw, isFirstOfItsKey);
    return !hasTrait(arrival.kind, RecordTraits::Governs) &&
           ((!arrival.vouches() && arrival.kind != RecordKind::Settle) ||
            std::ranges::all_of(arrival.lines, isHere));
}

bool Projection::excerptHolds() const
{
    const auto isOld = [](const auto &seals) { return seals.first->isAssumed && seals.second->isAssumed; };
    // A copy of a record that the excerpt lacks would pass for a new one, but it would fork its chain.
    return m_clearance.generation() == m_excerpt.generation && m_ledger.faulty().empty() &&
           std::ranges::all_of(m_clearance.contestedSeals(), isOld) && forks() == m_excerpt.forks &&
           std::ranges::all_of(roster().ticketUses().rivals(), &Record::isAssumed) &&
           std::ranges::all_of(std::span(m_ledger.complete()).subspan(m_excerpt.records),
                               [this](const Record *record) { return fitsExcerpt(*record); }) &&
           !shared().isOutgrown() && !proposed().isOutgrown();
}

void Projection::prepareViews() const
{
    // Both ask the clearance about lines, but only the shared view asks what it keeps a cache for.
    const bool both = m_sharedIsStale && m_clearedIsStale && m_ledger.complete().size() > WorthAThread;
    runBoth([this] { shared(); }, [this] { cleared(); }, both);
}

template <class View>
void Projection::catchUp(View &view, bool &isStale) const
{
    // Nothing is written for a view that is current, so several threads may then ask for it.
    if (!isStale)
        return;
    isStale = false;
    // Replay passes over what an excerpt lacks, and wants none of it.
    view.noteWantsIn(nullptr);
    view.update();
    view.noteWantsIn(m_wants);
}

const SharedView &Projection::shared() const
{
    catchUp(m_shared, m_sharedIsStale);
    return m_shared;
}

const SharedView &Projection::proposed() const
{
    if (!roster().policy().holdsUnsigned)
        return shared();

    catchUp(m_proposed, m_proposedIsStale);
    return m_proposed;
}

const ClearedView &Projection::cleared() const
{
    catchUp(m_cleared, m_clearedIsStale);
    return m_cleared;
}

const ImportBook &Projection::imports() const
{
    if (std::exchange(m_importsVersion, version()) != version())
        m_imports.update(m_ledger, m_clearance);
    return m_imports;
}

bool Projection::wasReranked(std::string_view parent) const
{
    return contains(m_excerpt.reranked, checksumOf(parent)) ||
           std::ranges::any_of(std::array{shared().board().node(parent), cleared().board().node(parent)},
                               [](const Node *node) { return node && node->wasReranked; });
}

const Event *lastOfPeople(const Projection &projection)
{
    const Events &sequence = projection.shared().order().sequence();
    const auto last = std::find_if(sequence.rbegin(), sequence.rend(), [&](const Event *event) {
        const LineTrust lineTrust = projection.clearance().lineTrustOf(event->digest());
        return lineTrust.trust >= Trust::Cleared && lineTrust.record->kind != RecordKind::Approve;
    });
    return last == sequence.rend() ? nullptr : *last;
}

} // namespace dd
