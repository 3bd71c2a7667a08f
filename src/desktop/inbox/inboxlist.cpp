#include "desktop/inbox/inboxlist.h"

namespace dd {

InboxList::InboxList()
{
    connect(this, &InboxList::filterChanged, this, [this] {
        m_place = 0;
        m_movesOn = true;
        setPicked({});
        list();
    });
    connect(&m_pages, &PageSource::nearbyChanged, this, [this] { m_rows->setFlags(m_pages.nearby()); });
}

void InboxList::follow()
{
    m_shownKeys.clear();
    if (!isActive()) {
        m_listing.pause();
        m_pages.pause();
        return;
    }
    // Whatever went while the inbox was out of sight needs no notice.
    m_movesOn = true;
    m_listing.follow(project(), {erased([](Session &session) {
                         return std::make_shared<const std::vector<InboxEntry>>(listInbox(session));
                     })});
}

void InboxList::take(const Result<std::any> &reply)
{
    m_problem = Problem::of(reply);
    if (reply)
        m_entries = std::any_cast<Entries>(*reply);
    list();
}

void InboxList::list()
{
    if (m_entries) {
        const auto shelf = static_cast<InboxFilter::Shelf>(m_tab == History ? NeedsYou : m_tab);
        m_selection = selectEntries(*m_entries, {shelf, m_kind, m_author, m_goal, m_leaving});
        m_rows->show(m_selection.rows);
    }
    QSet<QString> stillPicked;
    for (const InboxEntry &entry : m_selection.rows) {
        if (m_picked.contains(entry.key))
            stillPicked << entry.key;
    }
    setPicked(stillPicked);
    // A row that goes by itself leaves its page standing, so that no key meant for it lands on another.
    const bool movesOn = std::exchange(m_movesOn, false) || m_current.isEmpty() || m_rows->count() == 0;
    setCurrent(m_rows->indexOf(m_current) < 0 && movesOn
                   ? m_rows->keyAt(std::min(m_place, m_rows->count() - 1))
                   : m_current);
    Q_EMIT listed();
}

void InboxList::setTab(Tab tab)
{
    if (std::exchange(m_tab, tab) != tab)
        clearFilters();
}

void InboxList::clearFilters()
{
    m_kind = m_author = m_goal = QString();
    Q_EMIT filterChanged();
}

void InboxList::showOnly(ItemKind kind)
{
    m_kind = QString::number(static_cast<int>(kind));
    Q_EMIT filterChanged();
}

void InboxList::choose(const QString &key)
{
    const bool wasPicking = !std::exchange(m_picked, {}).isEmpty();
    setCurrent(key);
    if (wasPicking) {
        m_rows->setPicked({});
        Q_EMIT pickedChanged();
    }
}

void InboxList::step(int by)
{
    // The row after one that has gone is in its place now.
    const int from = m_rows->indexOf(m_current) < 0 && by > 0 ? m_place - 1 : m_place;
    if (m_rows->count() > 0)
        setCurrent(m_rows->keyAt(std::clamp(from + by, 0, m_rows->count() - 1)));
}

void InboxList::setCurrent(const QString &key)
{
    if (const int row = m_rows->indexOf(key); row >= 0 || key.isEmpty())
        m_place = std::max(row, 0);
    const bool isNew = std::exchange(m_current, key) != key;
    showChosen();
    readAhead();
    if (isNew)
        Q_EMIT currentChanged();
}

void InboxList::togglePick(const QString &key)
{
    QSet<QString> keys = m_picked;
    if (!keys.remove(key) && m_rows->indexOf(key) >= 0)
        keys << key;
    setPicked(keys);
    showChosen();
}

void InboxList::pickAll(bool picked)
{
    QSet<QString> keys;
    for (int row = 0; picked && row < m_rows->count(); ++row)
        keys << m_rows->keyAt(row);
    setPicked(keys);
    showChosen();
}

void InboxList::setPicked(const QSet<QString> &keys)
{
    m_rows->setPicked(keys);
    if (std::exchange(m_picked, keys) != keys)
        Q_EMIT pickedChanged();
}

QStringList InboxList::chosenKeys() const
{
    if (m_picked.isEmpty() && m_current != ImportRowKey)
        return m_current.isEmpty() ? QStringList() : QStringList{m_current};
    QStringList keys;
    for (int row = 0; row < m_rows->count(); ++row) {
        const QString key = m_rows->keyAt(row);
        if (m_picked.isEmpty() ? key == m_current : m_picked.contains(key))
            keys << (key == ImportRowKey ? m_selection.imported : QStringList{key});
    }
    return keys;
}

void InboxList::showChosen()
{
    if (!project() || !isActive())
        return;
    const QStringList keys = chosenKeys();
    const bool isOne = m_picked.isEmpty() && m_current != ImportRowKey;
    const QString name = m_picked.isEmpty() ? m_current : QStringLiteral("picked");
    if (std::exchange(m_shownKeys, keys) == keys && name == m_pages.chosen().key)
        return;
    if (isOne)
        m_pages.chooseOne(project(), m_current);
    else
        m_pages.chooseSeveral(project(), name, keys);
}

void InboxList::noteRowsInView(int first, int last)
{
    m_inView = {first, last};
    readAhead();
}

void InboxList::readAhead()
{
    // In blocks, so that most steps and scrolls ask for nothing new.
    constexpr int Block = 8, MostInView = 64;
    if (!project() || !isActive())
        return;
    QStringList keys;
    const auto add = [&](int first, int last) {
        for (int row = std::max(first - 1, 0) / Block * Block; row < ((last + 1) / Block + 1) * Block; ++row)
            keys << m_rows->keyAt(row);
    };
    add(m_inView.first, std::min(m_inView.second, m_inView.first + MostInView));
    add(m_place, m_place);
    keys.removeAll(QString());
    keys.removeDuplicates();
    m_pages.readAhead(project(), keys);
}

void InboxList::takeOff(const QStringList &keys)
{
    const QSet<QString> gone(keys.begin(), keys.end());
    m_leaving += gone;
    m_rows->removeRowsWith(gone);
    m_selection.imported.removeIf([&](const QString &key) { return gone.contains(key); });
    if (m_selection.imported.isEmpty())
        m_rows->removeRowsWith({ImportRowKey.toString()});
    setPicked(m_picked - gone);
    setCurrent(m_rows->indexOf(m_current) < 0 ? m_rows->keyAt(std::min(m_place, m_rows->count() - 1))
                                              : m_current);
}

void InboxList::settle(const QString &row, bool succeeded)
{
    // After a success, the next listing no longer has them.
    if (std::exchange(m_leaving, {}).isEmpty() || succeeded)
        return;
    list();
    if (m_rows->indexOf(row) >= 0)
        setCurrent(row);
}

} // namespace dd
