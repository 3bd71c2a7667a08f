#include "git/transport.h"

#include "base/files.h"
#include "base/text.h"
#include "git/checkout.h"
#include "git/gitprogram.h"
#include "git/helper.h"
#include "git/packing.h"
#include "git/refs.h"

#include <QDir>

namespace dd {

namespace {

struct Route {
    Remote remote;
    QString ref;
    QString scratch;
    Job job;
    std::string onlyFolder;

    Result<Branch> ask(HelperRequest request) const
    {
        request.folder = onlyFolder;
        return askHelper(request, scratch, job);
    }
};

/// Never runs `git`, which would obey whatever a sandbox has written into the folder.
class FolderTransport : public Transport
{
public:
    explicit FolderTransport(Route route) : m_route(std::move(route)) {}

    Result<Branch> fetch(const std::string &tip, const std::function<KnownBranch()> &known) override
    {
        return isPlainlyAt(gitDir(), m_route.ref, tip) ? Branch{tip} : ask(known(), {});
    }
    Result<Branch> publish(const KnownBranch &known, std::vector<FileEdit> edits) override
    {
        return ask(known, std::move(edits));
    }

    void pack() override
    {
        if (const QString folder = gitDir(); !folder.isEmpty() && isWorthPacking(folder))
            (void)m_route.ask({.gitDir = folder, .ref = m_route.ref, .packsIn = m_route.scratch});
    }

private:
    /// Empty if there is none.
    QString gitDir() const
    {
        for (const char *suffix : {"/.git", "", ".git"}) {
            if (isGitDir(m_route.remote.url + suffix))
                return m_route.remote.url + suffix;
        }
        return {};
    }

    Result<Branch> ask(const KnownBranch &known, std::vector<FileEdit> edits) const
    {
        const bool publishing = !edits.empty();
        if (const QString folder = gitDir(); !folder.isEmpty())
            return m_route.ask({folder, m_route.ref, known, std::move(edits), publishing});
        return fail(
            ErrorCode::Unreachable,
            Msg::tr("Could not reach %1: there is no Git repository there now.").arg(m_route.remote.shown()),
            Msg::tr("Your changes are saved on this machine, and the next sync will publish them."));
    }

    Route m_route;
};

class NetworkTransport : public Transport
{
public:
    explicit NetworkTransport(Route route)
        : m_route(std::move(route)), m_gitDir(m_route.scratch + "/repo.git"), m_git(m_gitDir, m_route.job)
    {
    }

    Result<Branch> fetch(const std::string &tip, const std::function<KnownBranch()> &known) override
    {
        if (m_route.job.expectsNoNews && isStillAt(tip))
            return Branch{tip};
        auto branch = fetchOnce(tip, known);
        // Our repository is only a cache, so the cure for damage to it is to start again.
        if (!branch && (branch.error().code == ErrorCode::GitFailed ||
                        branch.error().code == ErrorCode::BadRepository)) {
            QDir(m_gitDir).removeRecursively();
            branch = fetchOnce(tip, known);
        }
        return branch;
    }

    Result<Branch> publish(const KnownBranch &known, std::vector<FileEdit> edits) override
    {
        auto branch = m_route.ask({m_gitDir, Fetched, known, std::move(edits)});
        if (!branch) {
            QDir(m_gitDir).removeRecursively();
            return branch.error().code == ErrorCode::BadRepository ? refHasMoved()
                                                                   : tl::unexpected(branch.error());
        }
        const Remote &remote = m_route.remote;
        DD_TRY(const auto pushed, m_git.run({"push", "--porcelain", "--progress", "--no-verify", "--",
                                             remote.pushUrl.isEmpty() ? remote.url : remote.pushUrl,
                                             qs(branch->tip) + u':' + m_route.ref}));
        if (!pushed.ok())
            return tl::unexpected(explainGitFailure(pushed, remote));
        // The push stands whether or not this succeeds; it only makes the next fetch quicker.
        (void)moveRef(m_gitDir, Fetched, known.tip, branch->tip);
        return branch;
    }

    /// Only the tip is needed here, so its history is dropped, which also spares Git the search for deltas.
    void pack() override
    {
        const std::string tip = hasOutgrownItsPack(m_gitDir) ? readRef(m_gitDir, Fetched).value_or("") : "";
        if (!tip.empty() &&
            writePrivateFile(m_gitDir + "/shallow", toByteArray(tip + '\n'), Durability::Cache))
            (void)m_git.run({"-c", "pack.window=0", "gc", "--prune=now", "--quiet"});
    }

private:
    static constexpr const char *Fetched = "refs/deaddrop/fetched";

    /// It costs a third less than a fetch that finds nothing. A failure is left for the fetch to report.
    bool isStillAt(const std::string &tip) const
    {
        if (m_route.remote.url.startsWith(u'-') || !isGitDir(m_gitDir) || readRef(m_gitDir, Fetched) != tip)
            return false;
        const auto listed = m_git.run({"ls-remote", "--", m_route.remote.url, m_route.ref});
        return listed && listed->ok() &&
               listed->output.trimmed() ==
                   (tip.empty() ? QByteArray() : toByteArray(tip) + '\t' + m_route.ref.toUtf8());
    }

    Result<Branch> fetchOnce(const std::string &knownTip, const std::function<KnownBranch()> &known)
    {
        if (m_route.remote.url.startsWith(u'-'))
            return fail(ErrorCode::BadRemote,
                        Msg::tr("%1 is not an https, http, ssh or git address.").arg(m_route.remote.shown()));
        DD_CHECK(m_git.ensureRepository());
        for (const char *lock : {"shallow.lock", "packed-refs.lock", "refs/deaddrop/fetched.lock"})
            QFile::remove(m_gitDir + u'/' + lock);
        // We always commit on the remote's own tip, so older history is never needed.
        DD_TRY(const auto before, readRef(m_gitDir, Fetched));
        DD_TRY(auto outcome, runFetch(before.empty()));
        if (!outcome.ok() && outcome.errors.contains("does not support shallow")) {
            DD_TRY(outcome, runFetch(false));
        }
        if (!outcome.ok() && outcome.errors.contains("couldn't find remote ref")) {
            QDir(m_gitDir).removeRecursively();
            DD_CHECK(m_git.ensureRepository());
            return Branch{};
        }
        if (!outcome.ok())
            return tl::unexpected(explainGitFailure(outcome, m_route.remote));
        DD_TRY(const auto tip, readRef(m_gitDir, Fetched));
        if (tip == knownTip)
            return Branch{tip};
        return m_route.ask({m_gitDir, Fetched, known()});
    }

    Result<Outcome> runFetch(bool tipOnly) const
    {
        // The older protocol takes one request fewer. It lists every ref of the remote, but so does each
        // push.
        QStringList arguments{"-c",         "protocol.version=0", "fetch",
                              "--progress", "--no-tags",          "--no-write-fetch-head"};
        if (tipOnly)
            arguments << "--depth=1";
        return m_git.run(arguments << "--" << m_route.remote.url << u'+' + m_route.ref + u':' + Fetched);
    }

    Route m_route;
    QString m_gitDir;
    GitProgram m_git;
};

} // namespace

std::unique_ptr<Transport> Transport::create(const Remote &remote, const QString &branch,
                                             const QString &scratchFolder, const Job &job,
                                             std::string onlyFolder)
{
    Route route{remote, "refs/heads/" + branch, scratchFolder, job, std::move(onlyFolder)};
    if (remote.isFolder())
        return std::make_unique<FolderTransport>(std::move(route));
    return std::make_unique<NetworkTransport>(std::move(route));
}

} // namespace dd
