#include "desktop/inbox/inboxlist.h"

#include "desktop/shell/attendant.h"

namespace dd {

InboxList::InboxList()
{
    connect(this, &InboxList::filterChanged, this, [this] {
        m_place = 0;
        m_movesOn = true;
        setPicked({});
        for (const auto &source : m_sources)
            select(*source);
        list();
    });
    connect(this, &InboxList::projectChanged, this, &InboxList::chosenProjectChanged);
    connect(this, &InboxList::chosenProjectChanged, this, &InboxList::namesChanged);
}

void InboxList::setProjects(AllProjects *projects)
{
    m_projects = projects;
    if (projects)
        connect(projects, &AllProjects::rowsChanged, this, &InboxList::keepSources);
    Q_EMIT projectsChanged();
    refollow();
}

void InboxList::follow()
{
    m_shownKeys.clear();
    // Whatever went while the inbox was out of sight needs no notice.
    m_movesOn = true;
    for (const auto &source : m_sources)
        isActive() ? source->follow() : source->pause();
    if (!isActive())
        m_pages.pause();
    keepSources();
}

void InboxList::keepSources()
{
    if (!project())
        return;
    const QList<Project *> wanted =
        QList{project()} + (m_projects ? m_projects->workspace().projects() : QList<Project *>());
    const bool hasLost =
        std::erase_if(m_sources, [&](const auto &source) { return !wanted.contains(source->project()); }) > 0;
    for (Project *one : wanted) {
        if (std::ranges::count(m_sources, one, &InboxSource::project) > 0)
            continue;
        // No entry's own key starts like this.
        const QString prefix = m_sources.empty() ? QString() : QStringLiteral("@%1 ").arg(++m_sourcesMade);
        InboxSource *source = m_sources.emplace_back(std::make_unique<InboxSource>(one, prefix)).get();
        connect(source, &InboxSource::nearbyChanged, this, &InboxList::showFlags);
        connect(source, &InboxSource::listed, this, [this, source] {
            select(*source);
            list();
            if (!m_opening.hasExpired() && m_sources.size() > 1)
                setCurrent(m_rows->keyAt(0));
        });
        if (isActive())
            source->follow();
    }
    QList<Choice> places;
    for (const AllProjects::Entry &entry :
         m_sources.size() > 1 ? m_projects->entries() : std::vector<AllProjects::Entry>()) {
        if (std::ranges::count(wanted, entry.path, &Project::path) > 0)
            places << Choice{entry.path, entry.name};
    }
    if (m_current.startsWith(u'@') && sourceOf(m_current).prefix().isEmpty())
        m_current.clear();
    if (std::exchange(m_places, places) == places && !hasLost)
        return;
    Q_EMIT namesChanged();
    list();
}

InboxSource &InboxList::sourceOf(const QString &row) const
{
    const auto found = std::find_if(m_sources.begin() + 1, m_sources.end(),
                                    [&](const auto &source) { return row.startsWith(source->prefix()); });
    return found == m_sources.end() ? *m_sources.front() : **found;
}

QString InboxList::nameOf(Project *project) const
{
    return m_sources.size() > 1 && project ? m_projects->nameOf(project) : QString();
}

ProjectStatus *InboxList::chosenStatus() const
{
    return chosenProject() ? Attendant::of(*chosenProject()).status() : nullptr;
}

void InboxList::select(InboxSource &source) const
{
    source.select(
        {static_cast<InboxFilter::Shelf>(m_tab == History ? NeedsYou : m_tab), m_kind, m_author, m_goal});
}

void InboxList::showFlags()
{
    QHash<QString, PagePointer> pages;
    for (const auto &source : m_sources) {
        for (const PagePointer &page : source->nearby())
            pages.insert(source->prefix() + page->entry.key, page);
    }
    m_rows->setFlags(pages);
}

void InboxList::list()
{
    std::vector<InboxRow> rows;
    m_selection = {};
    for (const auto &source : m_sources) {
        addTotals(m_selection, source->selection());
        if (!source->project() || (!m_onlyPath.isEmpty() && source->project()->path() != m_onlyPath))
            continue;
        const auto earlier = std::ssize(rows);
        const QString name = nameOf(source->project());
        for (const InboxEntry &entry : source->selection().rows)
            rows.emplace_back(InboxRow{entry, name}).key.prepend(source->prefix());
        std::ranges::inplace_merge(rows, rows.begin() + earlier, {}, &InboxRow::place);
    }
    m_rows->show(rows);
    QSet<QString> stillPicked;
    for (const InboxRow &row : rows) {
        if (m_picked.contains(row.key))
            stillPicked << row.key;
    }
    setPicked(stillPicked);
    if (!m_current.isEmpty() && !sourceOf(m_current).isLoaded())
        return;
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
    m_kind = m_author = m_goal = m_onlyPath = QString();
    Q_EMIT filterChanged();
}

void InboxList::showHistoryOf(const QString &path)
{
    for (Project *one : m_projects->workspace().projects()) {
        if (one->path() == path)
            m_projects->workspace().visit(one, {.view = "inbox", .tab = History});
    }
}

void InboxList::showOnly(ItemKind kind)
{
    m_kind = QString::number(static_cast<int>(kind));
    Q_EMIT filterChanged();
}

void InboxList::choose(const QString &key)
{
    m_opening = {};
    const bool wasPicking = !std::exchange(m_picked, {}).isEmpty();
    setCurrent(key);
    if (wasPicking) {
        m_rows->setPicked({});
        Q_EMIT pickedChanged();
    }
}

void InboxList::chooseEntry(const QString &key)
{
    if (!m_sources.empty())
        choose(chosenSource().prefix() + key);
}

void InboxList::step(int by)
{
    m_opening = {};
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
    m_opening = {};
    QSet<QString> keys = m_picked;
    if (m_rows->indexOf(key) < 0 && !keys.contains(key))
        return;
    if (!keys.isEmpty() && &sourceOf(key) != &chosenSource()) {
        Q_EMIT project()->notice(
            tr("One decision is signed in one project. Decide or clear the selection in %1 first.")
                .arg(chosenName()));
        return;
    }
    if (!keys.remove(key))
        keys << key;
    setPicked(keys);
    showChosen();
}

void InboxList::pickAll(bool picked)
{
    QSet<QString> keys;
    for (int row = 0; picked && row < m_rows->count(); ++row) {
        if (const QString key = m_rows->keyAt(row); &sourceOf(key) == &chosenSource())
            keys << key;
    }
    if (picked && keys.size() < m_rows->count())
        Q_EMIT project()->notice(
            tr("One decision is signed in one project, so only those of %1 are selected.").arg(chosenName()));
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
    if (m_current.isEmpty() && m_picked.isEmpty())
        return {};
    InboxSource &source = chosenSource();
    const auto keysBehind = [&](const QString &row) {
        const QString key = row.mid(source.prefix().size());
        return key == ImportRowKey ? source.selection().imported : QStringList{key};
    };
    if (m_picked.isEmpty())
        return keysBehind(m_current);
    QStringList keys;
    for (int row = 0; row < m_rows->count(); ++row) {
        if (const QString key = m_rows->keyAt(row); m_picked.contains(key))
            keys << keysBehind(key);
    }
    return keys;
}

void InboxList::showChosen()
{
    if (m_sources.empty() || !isActive())
        return;
    const InboxSource &source = chosenSource();
    const QStringList keys = chosenKeys();
    const QString name =
        m_picked.isEmpty() ? m_current.mid(source.prefix().size()) : QStringLiteral("picked");
    if (!source.project() ||
        (std::exchange(m_shownKeys, keys) == keys && m_pages.chosen().isSameRow({name, source.project()})))
        return;
    if (std::exchange(m_chosenProject, source.project()) != source.project())
        Q_EMIT chosenProjectChanged();
    if (m_picked.isEmpty() && name != ImportRowKey)
        m_pages.chooseOne(source.project(), name, source.nearby().value(name));
    else
        m_pages.chooseSeveral(source.project(), name, keys);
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
    if (m_sources.empty() || !isActive())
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
    std::map<const InboxSource *, QStringList> bySource;
    for (const QString &key : keys)
        bySource[&sourceOf(key)] << key.mid(sourceOf(key).prefix().size());
    for (const auto &source : m_sources)
        source->readAhead(bySource[source.get()]);
}

void InboxList::takeOff(const Project *project, const QStringList &keys)
{
    m_opening = {};
    const auto found = std::ranges::find(m_sources, project, &InboxSource::project);
    if (found == m_sources.end())
        return;
    InboxSource &source = **found;
    const QSet<QString> entries(keys.begin(), keys.end());
    source.leaving() += entries;
    InboxSelection &selection = source.selection();
    selection.imported.removeIf([&](const QString &key) { return entries.contains(key); });
    QSet<QString> gone;
    std::erase_if(selection.rows, [&](const InboxEntry &entry) {
        const bool goes =
            entry.key == ImportRowKey ? selection.imported.isEmpty() : entries.contains(entry.key);
        if (goes)
            gone << source.prefix() + entry.key;
        return goes;
    });
    m_rows->removeRowsWith(gone);
    setPicked(m_picked - gone);
    setCurrent(m_rows->indexOf(m_current) < 0 ? m_rows->keyAt(std::min(m_place, m_rows->count() - 1))
                                              : m_current);
}

void InboxList::settle(const Project *project, const QString &row, bool succeeded)
{
    // After a success, the next listing no longer has them.
    const auto source = std::ranges::find(m_sources, project, &InboxSource::project);
    if (source == m_sources.end() || std::exchange((*source)->leaving(), {}).isEmpty() || succeeded)
        return;
    select(**source);
    list();
    if (m_rows->indexOf(row) >= 0)
        setCurrent(row);
}

} // namespace dd
