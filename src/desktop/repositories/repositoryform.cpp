#include "desktop/repositories/repositoryform.h"

#include "git/mirror/limits.h"

namespace dd {

void RepositoryForm::beginNew()
{
    beginEditing({RepoInfo{.branches = "all", .since = "board"}});
}

void RepositoryForm::beginEditing(const RepositoryFacts &repo)
{
    m_id = repo.id;
    m_oldLabel = m_label = repo.label;
    m_address = repo.url;
    m_branches = repo.branches;
    if (repo.depth > 0) {
        m_history = "depth";
        m_amount = QString::number(repo.depth);
    } else if (repo.since == "board" || repo.since == "all") {
        m_history = repo.since;
        m_amount.clear();
    } else {
        m_history = "date";
        m_amount = repo.since;
    }
    Q_EMIT changed();
}

std::int64_t RepositoryForm::depth() const
{
    const double typed = m_history == "depth" ? m_amount.toDouble() : 0;
    return typed >= 1 ? static_cast<std::int64_t>(std::min<double>(typed, WholeHistory)) : 0;
}

bool RepositoryForm::isAcceptable() const
{
    return !m_address.trimmed().isEmpty() && (m_history != "depth" || depth() > 0);
}

LinkOptions RepositoryForm::options() const
{
    const QString since = m_history == "date" ? m_amount : QString(m_history == "all" ? "all" : "board");
    return {m_label, m_branches, since, depth()};
}

void RepositoryForm::save()
{
    if (!isAcceptable())
        return;
    project()->mirrors()->expectNew();
    if (isNew()) {
        m_saving->run(project(), [address = m_address, wanted = options()](Session &session) {
            return addRepo(session, address, wanted);
        });
    } else {
        m_saving->run(project(), [id = m_id, wanted = options()](Session &session) {
            return editRepo(session, id, wanted);
        });
    }
}

} // namespace dd
