#include "desktop/shell/sidebarlists.h"

namespace dd {

void ViewListModel::setNavigation(Navigation *navigation)
{
    m_navigation = navigation;
    Q_EMIT navigationChanged();
    if (!navigation)
        return;
    connect(navigation->commands(), &Commands::retranslated, this, &ViewListModel::update);
    connect(this, &ViewListModel::navigationChanged, this, &ViewListModel::update);
    update();
}

void ViewListModel::update()
{
    std::vector<Entry> entries;
    for (int place = m_first; place <= m_last; ++place) {
        const auto view = static_cast<Navigation::View>(place);
        // Each board has a row of its own.
        if (view != Navigation::Board)
            entries.push_back({view, Navigation::titleOf(view)});
    }
    setItems(entries, [](const Entry &entry) { return Navigation::viewNames().at(entry.view); });
}

QVariant ViewListModel::valueOf(int row, int role) const
{
    const auto &entry = itemAt<Entry>(row);
    switch (role) {
    case PlaceRole: return static_cast<int>(entry.view);
    case TitleRole: return entry.title;
    default: return {};
    }
}

void LinkedListModel::setNavigation(Navigation *navigation)
{
    m_navigation = navigation;
    Q_EMIT navigationChanged();
    if (!navigation)
        return;
    connect(navigation->catalogue(), &Catalogue::reposChanged, this, &LinkedListModel::update);
    update();
}

void LinkedListModel::update()
{
    // The navigation has its project by the time that the catalogue has read anything.
    if (!m_navigation->project())
        return;
    const MirrorPool *mirrors = m_navigation->project()->mirrors();
    connect(mirrors, &MirrorPool::activityChanged, this, &LinkedListModel::update, Qt::UniqueConnection);
    std::vector<Entry> entries;
    for (const RepoInfo &repo : m_navigation->catalogue()->repos()) {
        if (repo.kind != RepoLink::Workflow)
            entries.push_back({repo.id, repo.label, repo.error ? repo.error->explanation() : QString(),
                               !mirrors->stepOf(repo.id).isEmpty()});
    }
    setItems(entries, &Entry::id);
}

QVariant LinkedListModel::valueOf(int row, int role) const
{
    const auto &entry = itemAt<Entry>(row);
    switch (role) {
    case LabelRole: return entry.label;
    case FetchingRole: return entry.isFetching;
    case ErrorRole: return entry.error;
    default: return {};
    }
}

} // namespace dd
