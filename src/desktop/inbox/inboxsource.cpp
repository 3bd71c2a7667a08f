#include "desktop/inbox/inboxsource.h"

#include "desktop/inbox/pagesource.h"

namespace dd {

void InboxSource::follow()
{
    if (m_project)
        m_listing.follow(m_project, {erased([](Session &session) {
                             return std::make_shared<const std::vector<InboxEntry>>(listInbox(session));
                         })});
}

void InboxSource::pause()
{
    m_listing.pause();
    m_readingAhead.pause();
    m_nearbyKeys.clear();
}

void InboxSource::takeEntries(const Result<std::any> &reply)
{
    m_problem = Problem::of(reply);
    if (reply)
        m_entries = std::any_cast<decltype(m_entries)>(*reply);
    Q_EMIT listed();
}

void InboxSource::select(InboxFilter filter)
{
    filter.without = m_leaving;
    if (m_entries)
        m_selection = selectEntries(*m_entries, filter);
}

void InboxSource::readAhead(const QStringList &keys)
{
    if (std::exchange(m_nearbyKeys, keys) == keys || !m_project)
        return;
    if (keys.isEmpty()) {
        m_readingAhead.pause();
        m_nearby.clear();
    } else {
        m_readingAhead.follow(m_project, readingOfPages(keys));
    }
}

void InboxSource::takeNearby(const Result<std::any> &reply)
{
    if (!reply)
        return;
    m_nearby.clear();
    for (const PagePointer &page : std::any_cast<const std::vector<PagePointer> &>(*reply))
        m_nearby.insert(page->entry.key, page);
    Q_EMIT nearbyChanged();
}

} // namespace dd
