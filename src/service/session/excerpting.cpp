// The part of Session that keeps an excerpt of the log in step with what is wanted of it.

#include "base/logging.h"
#include "index/issueindex.h"
#include "service/session/session.h"

namespace dd {

bool Session::projectExcerpt()
{
    Journal &journal = m_store.journal();
    if (m_needsWhole || !journal.skipped())
        return false;
    const auto events = journal.lines(SourceKind::Events);
    const auto records = journal.lines(SourceKind::Records);
    const bool fits = m_keyring.pinnedRoot() == m_indexRoot &&
                      m_index->includeNewLines() == IssueIndex::Fit::Fits &&
                      m_index->includeSigner(m_identity.key) == IssueIndex::Fit::Fits;
    if (fits && !m_index->hasGrown()) {
        m_projection->update(events, records, m_indexRoot);
        if (m_projection->excerptHolds())
            return true;
    }
    const std::optional<Excerpt> excerpt = fits ? m_index->excerpt() : std::nullopt;
    if (excerpt) {
        // Reading ever more excerpts must not come to cost much more than reading it all.
        constexpr std::uint64_t AlwaysAllowed = 20'000;
        m_linesExcerpted += excerpt->events.size() + excerpt->records.size() + events.size() + records.size();
        if (m_linesExcerpted > AlwaysAllowed + m_linesIndexed.value_or(0))
            return false;
        startAfresh();
        m_projection->startFrom(*excerpt, events, records, m_indexRoot, m_wants);
        DD_LOG(indexLog) << "read an excerpt of" << excerpt->events.size() << "events and"
                         << excerpt->records.size() << "records, and" << events.size() + records.size()
                         << "later lines";
        if (m_projection->excerptHolds())
            return true;
    }
    DD_LOG(indexLog) << "the excerpt does not hold";
    m_linesIndexed.reset();
    return false;
}

void Session::leaveExcerpt()
{
    DD_LOG(indexLog) << "the whole log is read";
    m_index.reset();
    startAfresh();
}

Result<> Session::widen()
{
    m_needsWhole = true;
    return refresh();
}

bool Session::hasLacked()
{
    if (!m_index)
        return m_hasLacked;
    const IssueIndex::Fit fit = m_index->include(std::exchange(m_wants, {}));
    if (fit == IssueIndex::Fit::Outdated)
        m_linesIndexed.reset();
    m_needsWhole = m_needsWhole || fit != IssueIndex::Fit::Fits;
    return m_hasLacked = m_hasLacked || fit != IssueIndex::Fit::Fits || m_index->hasGrown();
}

Result<> Session::requireEnough()
{
    if (hasLacked())
        return fail(ErrorCode::Failed,
                    Msg::tr("Too little of the log had been read, so this step was not taken."),
                    Msg::tr("Delete the file “excerpt” in the store's cache, and try again."));
    ++m_actsDone;
    return {};
}

Session::Attempts::Attempts(Session &session)
    : m_session(session), m_outer(session.m_attemptBegan),
      m_isWasted(session.hasLacked() && m_outer == session.m_actsDone), m_ids(session.m_ids),
      m_caveat(session.m_caveat)
{
    if (!m_isWasted && session.m_hasLacked) {
        session.m_lateLacks += m_outer ? 1 : 0;
        (void)session.refresh();
        session.m_hasLacked = false;
    }
    session.m_attemptBegan = session.m_actsDone;
}

bool Session::Attempts::prepareAnother()
{
    if (m_isWasted || !m_session.hasLacked())
        return false;
    if (m_session.m_attemptBegan != m_session.m_actsDone) {
        ++m_session.m_lateLacks;
        return false;
    }
    if (const Result<> refreshed = m_session.refresh(); !refreshed) {
        m_session.m_shortfall = refreshed.error();
        return false;
    }
    m_session.m_hasLacked = false;
    m_session.m_ids = m_ids;
    m_session.m_caveat = m_caveat;
    return true;
}

} // namespace dd
