#include "desktop/repositories/repositories.h"

namespace dd {

Repositories::Repositories()
{
    connect(this, &Repositories::catalogueChanged, this, &Repositories::refollow);
}

void Repositories::follow()
{
    if (!m_catalogue)
        return;
    connect(m_catalogue, &Catalogue::reposChanged, this, &Repositories::update, Qt::UniqueConnection);
    connect(project()->mirrors(), &MirrorPool::activityChanged, this, &Repositories::update,
            Qt::UniqueConnection);
    update();
}

void Repositories::update()
{
    if (!m_catalogue || !project())
        return;
    std::vector<RepositoryFacts> repos;
    for (const RepoInfo &repo : m_catalogue->repos())
        repos.push_back({repo, project()->mirrors()->stepOf(repo.id)});
    m_cards->show(repos);
    m_hasLinks = !std::ranges::all_of(repos, &RepositoryFacts::isWorkflow);
    Q_EMIT changed();
}

void Repositories::refreshAll()
{
    project()->mirrors()->refresh({});
}

RepositoryFacts Repositories::factsOf(const QString &id) const
{
    const int row = m_cards->indexOf(id);
    return row < 0 ? RepositoryFacts() : m_cards->at(row);
}

void Repositories::refreshOrCancel(const QString &id)
{
    if (factsOf(id).step.isEmpty())
        project()->mirrors()->refresh(id);
    else
        project()->mirrors()->cancel(id);
}

void Repositories::fetchOlder(const QString &id)
{
    constexpr int CommitsPerBranch = 200;
    project()->mirrors()->refresh(id, CommitsPerBranch);
}

void Repositories::remedy(const QString &id)
{
    if (!factsOf(id).awaitsApproval())
        return project()->mirrors()->refresh(id);
    project()->mirrors()->expectNew();
    m_allowing->run(project(), [id](Session &session) { return allowRepo(session, id); });
}

void Repositories::remove(const QString &id)
{
    project()->mirrors()->cancel(id);
    m_removing->run(project(), [id](Session &session) { return removeRepo(session, id); });
}

} // namespace dd
