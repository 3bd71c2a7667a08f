#include "service/repos/linkedboards.h"

#include "base/text.h"
#include "git/helper.h"

namespace dd {

namespace {

struct LinkedBoardShelf {
    std::vector<std::shared_ptr<LinkedBoard>> boards;
};

} // namespace

Result<std::shared_ptr<LinkedBoard>> LinkedBoard::read(const RepoLink &link, const QString &scratchFolder,
                                                       const Job &job)
{
    auto linked = std::make_shared<LinkedBoard>();
    DD_TRY(linked->m_branch, askHelper({link.mirror.gitDir(), BoardRef}, scratchFolder, job));
    linked->tip = qs(linked->m_branch.tip);
    linked->repoId = link.id;
    std::vector<Line> events;
    std::vector<Line> records;
    for (const BranchFile &file : linked->m_branch.files) {
        if (file.path == ProjectFilePath)
            linked->m_project = ProjectFile::parse(file.content).value_or(ProjectFile()).id;
        const Source &source = linked->m_sources.emplace_back(Source::fromPath(file.path));
        if (source.kind != SourceKind::Events && source.kind != SourceKind::Records)
            continue;
        for (const auto &[text, number] : splitLines(file.content)) {
            if (text.size() <= LongestLine)
                (source.kind == SourceKind::Events ? events : records)
                    .push_back({text, &linked->m_digests.emplace_back(digestOf(text)), &source, number});
        }
    }
    const auto project = [&] {
        linked->m_projection = std::make_unique<Projection>(linked->m_project);
        linked->m_projection->update(events, records, std::nullopt);
    };
    project();
    if (linked->board().root == NoIndex)
        return fail(ErrorCode::NoProject, Msg::tr("The state branch of %1 holds no board.").arg(link.label));
    // As on first use: a board with no project file goes by its workspace's id.
    if (linked->m_project.empty()) {
        linked->m_project = linked->board().nodes[linked->board().root].id;
        project();
    }
    return linked;
}

const std::vector<std::shared_ptr<LinkedBoard>> &linkedBoards(Session &session)
{
    auto &shelf = session.memo<LinkedBoardShelf>().boards;
    const auto before = std::exchange(shelf, {});
    for (const RepoLink &link : linkedRepos(session)) {
        const QString tip = link.refusal ? QString() : link.mirror.state().boardTip;
        if (tip.isEmpty())
            continue;
        const auto known = std::ranges::find_if(
            before, [&](const auto &board) { return board->repoId == link.id && board->tip == tip; });
        const auto board = known != before.end() ? *known
                                                 : LinkedBoard::read(link, mirrorsFolder(session.store()),
                                                                     session.options().job)
                                                       .value_or(nullptr);
        if (!board || board->project() == session.projectId() ||
            std::ranges::any_of(shelf,
                                [&](const auto &other) { return other->project() == board->project(); }))
            continue;
        board->label = link.label;
        shelf.push_back(board);
    }
    return shelf;
}

Result<const LinkedBoard *> findLinkedBoard(Session &session, const QString &label)
{
    DD_TRY(const auto link, findRepo(session, label));
    for (const auto &board : linkedBoards(session)) {
        if (board->repoId == link.id)
            return board.get();
    }
    return fail(ErrorCode::NoProject,
                Msg::tr("%1 has no board of its own that this machine has fetched.").arg(link.label),
                Remedy::FetchBoard);
}

} // namespace dd
