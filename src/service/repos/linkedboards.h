#pragma once

#include "git/branch.h"
#include "service/repos/repolinks.h"

namespace dd {

/// The board on a linked repository's own state branch. It has no root here, so nothing on it is ever
/// cleared, and nothing writes to it.
class LinkedBoard
{
public:
    /// Runs the helper, and blocks.
    static Result<std::shared_ptr<LinkedBoard>> read(const RepoLink &link, const QString &scratchFolder,
                                                     const Job &job);

    const std::string &project() const { return m_project; }
    const Projection &projection() const { return *m_projection; }
    const Board &board() const { return m_projection->shared().board(); }

    QString label, repoId, tip;

private:
    Branch m_branch;
    std::deque<Source> m_sources;
    std::deque<Digest> m_digests;
    std::string m_project;
    std::unique_ptr<Projection> m_projection;
};

/// Those that have been fetched and can be read, less any that is this project itself or a repeat.  They last
/// until the next call.
const std::vector<std::shared_ptr<LinkedBoard>> &linkedBoards(Session &session);
Result<const LinkedBoard *> findLinkedBoard(Session &session, const QString &label);

} // namespace dd
