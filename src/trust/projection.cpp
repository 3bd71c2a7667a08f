#include "trust/projection.h"

#include "base/parallel.h"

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

void Projection::startFrom(const Excerpt &excerpt, const std::optional<PublicKey> &root)
{
    const auto readRecords = [&] {
        m_ledger.assume(excerpt.records, excerpt.recordMarks);
        m_clearance.update(root);
    };
    runBoth(readRecords, [&] { m_log.append(excerpt.events); }, excerpt.records.size() > WorthAThread);
    for (std::size_t i = 0; i < m_log.size(); ++i) {
        if (excerpt.eventMarks[i] == Excerpt::Abridged)
            m_log.abridge(i);
    }
    m_shared.assume(m_log.size() - std::min(excerpt.unbroken, m_log.size()));
    m_excerpt = {m_ledger.complete().size(), m_clearance.contestedSeals().size(), forks(),
                 m_clearance.generation()};
    m_root = root;
}

std::size_t Projection::forks() const
{
    std::size_t count = 0;
    for (const auto &[key, tips] : m_ledger.tips())
        count += tips.size() - 1;
    return count;
}

bool Projection::excerptHolds() const
{
    const auto hasItsLines = [this](const Record *record) {
        return !record->vouches() || std::ranges::all_of(record->lines, [this](const Digest &line) {
            const Event *event = m_log.find(line);
            return event ? event->readable() : m_ledger.find(line) != nullptr;
        });
    };
    // A copy of a record that the excerpt lacks would pass for a new one, but it would fork its chain.
    return m_clearance.generation() == m_excerpt.generation && m_ledger.faulty().empty() &&
           m_clearance.contestedSeals().size() == m_excerpt.contests && forks() == m_excerpt.forks &&
           std::ranges::all_of(std::span(m_ledger.complete()).subspan(m_excerpt.records), hasItsLines) &&
           !shared().isOutgrown();
}

void Projection::prepareViews() const
{
    // Both ask the clearance about lines, but only the shared view asks what it keeps a cache for.
    const bool both = m_sharedIsStale && m_clearedIsStale && m_ledger.complete().size() > WorthAThread;
    runBoth([this] { shared(); }, [this] { cleared(); }, both);
}

const SharedView &Projection::shared() const
{
    if (std::exchange(m_sharedIsStale, false))
        m_shared.update();
    return m_shared;
}

const SharedView &Projection::proposed() const
{
    if (!roster().policy().holdsUnsigned)
        return shared();
    if (std::exchange(m_proposedIsStale, false))
        m_proposed.update();
    return m_proposed;
}

const ClearedView &Projection::cleared() const
{
    if (std::exchange(m_clearedIsStale, false))
        m_cleared.update();
    return m_cleared;
}

bool Projection::wasReranked(std::string_view parent) const
{
    return std::ranges::any_of(std::array{shared().board().node(parent), cleared().board().node(parent)},
                               [](const Node *node) { return node && node->wasReranked; });
}

} // namespace dd
