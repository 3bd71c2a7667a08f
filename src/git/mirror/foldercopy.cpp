#include "git/mirror/foldercopy.h"

#include "base/files.h"
#include "base/parallel.h"
#include "git/mirror/limits.h"
#include "git/mirror/rawobjects.h"
#include "git/packwriter.h"
#include "git/refs.h"
#include "platform/system.h"

#include <QElapsedTimer>

namespace dd {

namespace {

static_assert(LargestMirror == PackWriter::Largest);

/// libgit2 would follow a link to another repository's object, and wait for ever on a FIFO.
Result<> requirePlainObjects(const QString &gitDir)
{
    DD_CHECK(requirePlainLayout(gitDir, "refs"));
    for (QStringList folders{gitDir + "/objects"}; !folders.isEmpty();) {
        const QString folder = folders.takeLast();
        for (const platform::Entry &entry : platform::entriesOf(folder)) {
            if (entry.kind == platform::FileKind::Other)
                return notPlainFile(folder + u'/' + entry.name);
            if (entry.kind == platform::FileKind::Folder)
                folders << folder + u'/' + entry.name;
        }
    }
    return {};
}

class FolderCopier
{
public:
    FolderCopier(RawObjects source, RawObjects mirror, const QString &mirrorDir, const Job &job)
        : m_source(std::move(source)), m_mirror(std::move(mirror)), m_pack(mirrorDir, mirrorTooLarge),
          m_job(job)
    {
        m_sinceReport.start();
    }

    Result<> run(const QStringList &tips, int depth)
    {
        std::vector<Oid> generation;
        for (const QString &tip : tips) {
            if (const Oid id = parseOid(tip.toStdString()); m_seen.insert(id).second)
                generation.push_back(id);
        }
        for (; depth > 0 && !generation.empty() && m_seen.size() < MostIndexedCommits; --depth) {
            DD_TRY(generation, copyCommits(generation));
        }
        // A level of all the trees at a time, so that no nesting is too deep and both cores have work.
        while (!m_wanted.empty())
            DD_CHECK(copyLevel(std::exchange(m_wanted, {})));
        return m_pack.finish(Durability::Cache).map([](const QString &) {});
    }

private:
    struct Wanted {
        Oid id;
        git_object_t type;
    };

    Result<std::vector<Oid>> copyCommits(const std::vector<Oid> &generation)
    {
        std::vector<Oid> next;
        for (const Oid &id : generation) {
            DD_TRY(const auto commit, m_source.commit(id));
            if (!m_mirror.has(id)) {
                DD_CHECK(m_pack.add(id, GIT_OBJECT_COMMIT, commit.object.bytes));
                m_roots.push_back(commit.tree);
            }
            for (const Oid &parent : commit.parents) {
                if (m_source.has(parent) && m_seen.insert(parent).second)
                    next.push_back(parent);
            }
            progress();
        }
        for (const Oid &tree : std::exchange(m_roots, {}))
            want(tree, GIT_OBJECT_TREE);
        return next;
    }

    void want(const Oid &id, git_object_t type)
    {
        if (m_seenFiles.insert(id).second)
            m_wanted.push_back({id, type});
    }

    Result<> copyLevel(const std::vector<Wanted> &level)
    {
        constexpr std::size_t Slice = 16;
        Result<> outcome;
        std::atomic<bool> failed = false;
        inParallel(level.size(), Slice, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end && !failed; ++i) {
                if (Result<> copied = copy(level[i]); !copied && !failed.exchange(true))
                    outcome = std::move(copied);
            }
        });
        return outcome;
    }

    Result<> copy(const Wanted &wanted)
    {
        // Packs arrive whole, so a mirror that has a tree has all that is in it.
        if (m_mirror.has(wanted.id))
            return {};
        DD_TRY(const auto object, m_source.read(wanted.id, wanted.type));
        DD_CHECK(m_pack.add(wanted.id, wanted.type, object.bytes));
        DD_TRY(const auto entries, parseTree(wanted.type == GIT_OBJECT_TREE ? object.bytes : ""));
        const std::scoped_lock lock(m_mutex);
        for (const TreeEntry &entry : entries) {
            if (!entry.isSubmodule())
                want(entry.id, entry.isTree() ? GIT_OBJECT_TREE : GIT_OBJECT_BLOB);
        }
        progress();
        m_unpacked += object.bytes.size();
        constexpr int BestHonestRatio = 8;
        if (m_seenFiles.size() > MostObjectsInACopy || m_unpacked > BestHonestRatio * LargestMirror)
            return mirrorTooLarge();
        return {};
    }

    void progress()
    {
        ++m_done;
        if (m_sinceReport.hasExpired(100)) {
            m_sinceReport.restart();
            const std::size_t known = m_seen.size() + m_seenFiles.size();
            m_job.report(
                Msg::tr("Copying objects: %1% (%2/%3)").arg(100 * m_done / known).arg(m_done).arg(known));
        }
    }

    RawObjects m_source, m_mirror;
    PackWriter m_pack;
    const Job &m_job;
    std::mutex m_mutex;
    OidSet m_seen, m_seenFiles;
    std::vector<Oid> m_roots;
    std::vector<Wanted> m_wanted;
    std::size_t m_done = 0;
    std::uint64_t m_unpacked = 0;
    QElapsedTimer m_sinceReport;
};

} // namespace

Result<> copyShallowly(const QString &source, const QString &mirror, const QStringList &tips, int depth,
                       const Job &job)
{
    DD_CHECK(requirePlainObjects(source));
    DD_TRY(auto ours, RawObjects::open(mirror, RawObjects::Check::Hashes));
    DD_TRY(auto theirs, RawObjects::open(source, RawObjects::Check::Hashes));
    Result<> copied = FolderCopier(std::move(theirs), std::move(ours), mirror, job).run(tips, depth);
    if (copied || !copied.error().message.contains("not found"))
        return copied;
    if (!readSmallFile(source + "/objects/info/alternates").trimmed().isEmpty())
        return fail(ErrorCode::BadRepository,
                    Msg::tr("%1 borrows objects from another repository through alternates, which Deaddrop "
                            "does not follow.")
                        .arg(source),
                    Msg::tr("Link the repository that has them, or a full clone."));
    copied.error().hint =
        Msg::tr("The repository is damaged, or is a partial clone. Link a full clone, or its URL.");
    return copied;
}

} // namespace dd
