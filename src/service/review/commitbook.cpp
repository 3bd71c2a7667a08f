#include "service/review/commitbook.h"

#include "base/files.h"
#include "base/text.h"
#include "board/queries.h"

#include <QFileInfo>

namespace dd {

namespace {

using Attachments = HashMap<std::string, std::map<std::string, bool>>;

/// For each commit, the issues that it was put on (true) or taken off by hand. A person's word beats anyone
/// else's; otherwise the latest counts.
Attachments attachmentsByHand(const Projection &projection)
{
    const Clearance &clearance = projection.clearance();
    Records records = projection.ledger().ofKind(RecordKind::Attach);
    std::erase_if(records, [&](const Record *record) {
        return record->state != Record::Complete || clearance.exclusionOf(record->digest()) ||
               clearance.isHeld(record->digest()) || clearance.isVoid(*record);
    });
    std::ranges::sort(records, {}, [&](const Record *record) {
        return std::tuple(projection.roster().powerOf(*record) != Role::None, record->clock, record->time,
                          record->digest());
    });
    Attachments attachments;
    for (const Record *record : records) {
        const FlatJson body = record->body();
        // Only a person may take a commit off an issue, or an agent could hide its work from review.
        if (!body.flag("removed") || !clearance.isProtected() ||
            projection.roster().powerOf(*record) != Role::None)
            attachments[std::string(body.text("commit"))][std::string(body.text("issue"))] =
                !body.flag("removed");
    }
    return attachments;
}

} // namespace

const CommitBook &CommitBook::of(Session &session)
{
    auto &book = session.memo<CommitBook>();
    const std::pair version(session.store().journal().size(), session.projection().clearance().generation());
    const bool changed = book.loadSources(session);
    if (std::exchange(book.m_version, version) != version || changed)
        book.assign(session);
    return book;
}

bool CommitBook::loadSources(Session &session)
{
    const QString &gitDir = session.checkout().gitDir;
    const Mirror local(mirrorsFolder(session.store()),
                       "local-" + QString::number(checksumOf(gitDir.toStdString()), 16));
    // If the user's own clone cannot be read, the mirror of its remote still can.
    (void)local.indexInPlace(gitDir, session.store().settings().project.branch, session.options().job);

    std::vector<CodeSource> wanted{{WorkflowLabel, gitDir, local}};
    for (const RepoLink &link : linkedRepos(session)) {
        const bool hidesOlder = link.depth == 0 && link.since != "board";
        if (!link.refusal)
            wanted.insert(link.kind == RepoLink::Workflow ? wanted.begin() : wanted.end(),
                          {link.label, link.mirror.gitDir(), link.mirror,
                           hidesOlder ? link.wish.since.value_or(0) : 0});
    }
    std::vector<std::shared_ptr<CodeSource>> sources;
    for (CodeSource &source : wanted) {
        const QFileInfo file(source.mirror.indexFile());
        source.stamp = QStringLiteral("%1 %2 %3 %4 %5")
                           .arg(file.size() + QFileInfo(source.mirror.sizesFile()).size())
                           .arg(file.lastModified().toMSecsSinceEpoch())
                           .arg(source.since)
                           .arg(source.label, source.gitDir);
        const auto known =
            std::ranges::find_if(m_sources, [&](const auto &other) { return other->stamp == source.stamp; });
        if (known == m_sources.end()) {
            source.index = CommitIndex::load(file.filePath()).value_or(CommitIndex());
            source.sizes = readJsonFile(source.mirror.sizesFile());
        }
        sources.push_back(known == m_sources.end() ? std::make_shared<CodeSource>(std::move(source))
                                                   : *known);
    }
    return std::exchange(m_sources, sources) != sources;
}

void CommitBook::assign(Session &session)
{
    m_commits.clear();
    m_byIssue.clear();
    HashMap<std::string_view, std::size_t> places;
    for (const auto &source : m_sources) {
        for (const IndexedCommit &commit : source->index.commits()) {
            if (commit.committed < source->since)
                continue;
            const auto [place, isNew] = places.emplace(commit.sha, m_commits.size());
            if (isNew)
                m_commits.push_back({source.get(), &commit});
            CodeCommit &known = m_commits[place->second];
            if (known.source->label == source->label)
                known.merged = known.merged || commit.merged;
            if (known.commit->isBoundary && !commit.isBoundary)
                std::tie(known.source, known.commit) = std::pair(source.get(), &commit);
        }
    }
    if (m_commits.empty())
        return;

    const Board &board = session.projection().shared().board();
    HashMap<std::string, Nodes> byRef;
    for (const Node &node : board.nodes) {
        if (node.kind == NodeKind::Issue && isVisible(board, node))
            byRef[refOf(node.id)].push_back(&node);
    }
    const Attachments byHand = attachmentsByHand(session.projection());
    for (CodeCommit &entry : m_commits) {
        const std::string allRefs = refsOf(*entry.commit);
        for (std::string_view refs = allRefs; refs.size() >= 7; refs.remove_prefix(7)) {
            const Nodes named = valueOr(byRef, std::string(refs.substr(0, 7)));
            std::ranges::copy(named, std::back_inserter(named.size() > 1 ? entry.ambiguous : entry.issues));
        }
        for (const auto &[id, on] :
             byHand.empty() ? Attachments::mapped_type() : valueOr(byHand, std::string(entry.commit->sha))) {
            const Node *issue = board.node(id);
            std::erase(entry.issues, issue);
            std::erase_if(entry.ambiguous, [&, on = on](const Node *other) {
                return other == issue || (on && issue && refOf(other->id) == refOf(issue->id));
            });
            if (on && issue && issue->kind == NodeKind::Issue && isVisible(board, *issue)) {
                entry.issues.push_back(issue);
                entry.attached = true;
            }
        }
        for (const Nodes *issues : {&entry.issues, &entry.ambiguous}) {
            for (const Node *issue : *issues)
                m_byIssue[issue->id].push_back(&entry);
        }
    }
}

Result<const CodeCommit *> CommitBook::find(const QString &prefix) const
{
    const std::string wanted = prefix.toLower().toStdString();
    const auto matches = [&](const CodeCommit &entry) {
        return wanted.size() >= 7 && entry.commit->sha.starts_with(wanted);
    };
    const auto found = std::ranges::find_if(m_commits, matches);
    if (found == m_commits.end())
        return fail(ErrorCode::UnknownCommit,
                    Msg::tr("No fetched commit has the id “%1”.").arg(shortened(prefix, 48)),
                    Remedy::FetchCommit);
    if (std::any_of(found + 1, m_commits.end(), matches))
        return fail(ErrorCode::AmbiguousRef, Msg::tr("Several commits start with “%1”.").arg(prefix),
                    Msg::tr("Give more of the id."));
    return &*found;
}

CommitInfo commitInfoOf(const CodeCommit &entry, const Node *issue)
{
    const IndexedCommit &commit = *entry.commit;
    QStringList refs;
    for (const Node *other : entry.issues)
        refs << qs(refOf(other->id));
    return {.repo = entry.source->label,
            .sha = qs(commit.sha),
            .subject = qs(commit.subject),
            .author = qs(commit.author),
            .email = qs(commit.email),
            .time = commit.authored * 1000,
            .branch = qs(commit.branch),
            .merged = entry.merged,
            .isMerge = commit.isMerge,
            .isBoundary = commit.isBoundary,
            .attached = entry.attached,
            .issues = refs,
            .ambiguous = issue ? contains(entry.ambiguous, issue) : !entry.ambiguous.empty()};
}

void sortNewestFirst(std::vector<const CodeCommit *> &commits)
{
    std::ranges::stable_sort(commits, std::greater(),
                             [](const CodeCommit *entry) { return entry->commit->authored; });
}

} // namespace dd
