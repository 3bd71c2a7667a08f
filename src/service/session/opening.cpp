#include "service/session/opening.h"

#include "base/files.h"
#include "base/jsonwriter.h"
#include "base/pagetrimmer.h"
#include "base/text.h"
#include "git/gitprogram.h"
#include "git/helper.h"
#include "git/refs.h"
#include "git/transport.h"
#include "log/event.h"
#include "service/session/oneplace.h"
#include "store/sync.h"

#include <QDir>
#include <QTemporaryDir>

namespace dd {

namespace {

std::optional<ProjectFile> projectFileIn(const Branch &branch)
{
    const auto file = std::ranges::find(branch.files, ProjectFilePath, &BranchFile::path);
    return file == branch.files.end() ? std::nullopt : ProjectFile::parse(file->content);
}

/// An old board may have no project file anywhere. Its workspace's id is then the same on every machine.
std::optional<ProjectFile> projectFileFromWorkspace(const Branch &branch, const QString &name)
{
    const PageTrimmer trimmer({branch.mapping});
    for (const BranchFile &file : branch.files) {

        // Without an escape, the action's name stands in its line as it is.
        const auto mayHaveIt = [](std::string_view text) {
            return text.find(".workspace") != std::string_view::npos ||
                   text.find("\\u") != std::string_view::npos;
        };
        for (const auto &[text, number] : splitLines(mayHaveIt(file.content) ? file.content : "")) {
            EventArena arena;
            if (const Event event = parseEvent({text}, arena);
                event.readable() && event.action == Action::InitWorkspace)
                return ProjectFile{std::string(event.subject), name, isoTime(timeOfId(event.id).value_or(0))};
        }
    }
    return std::nullopt;
}

bool hasRecordsOf(const Branch &branch, const std::string &projectId)
{
    const std::string field = "\"project\":" + JsonWriter::quoted(projectId);
    return std::ranges::any_of(branch.files, [&](const BranchFile &file) {
        return file.path.starts_with(RecordsFolder) && file.content.find(field) != std::string_view::npos;
    });
}

QString trackingRefs(const Checkout &checkout)
{
    return "refs/remotes/" + checkout.remoteName().value_or(QString()) + u'/';
}

class FirstUse
{
public:
    FirstUse(const Home &home, const Checkout &checkout, Job job)
        : m_home(home), m_checkout(checkout), m_job(std::move(job)), m_remote(checkout.remote()),
          m_scratch(home.path() + "/first-use-XXXXXX")
    {
    }

    Result<Store> run(IfNoProject ifNone, const IdSource &ids)
    {
        if (!m_scratch.isValid())
            return writeFailure(m_home.path(), m_scratch.errorString());
        std::optional<ProjectFile> project = declaredProject();
        const bool hasStore = project && Store::exists(m_home.projectFolder(project->id));
        if (hasStore) {
            if (auto store = Store::open(m_home.projectFolder(project->id));
                !store || isOwnRepository(*store, m_checkout))
                return store;
        }

        const QString name = project ? project->branch : DefaultStateBranch;
        if (!m_remote.isFolder())
            m_job.gitIncludes = GitProgram::conditionalIncludes(m_checkout.gitDir, m_scratch.path());
        m_job.report(Msg::tr("Fetching…"));
        const Result<Branch> fetched = Transport::create(m_remote, name, m_scratch.path(), m_job)->fetchAll();
        DD_CHECK(m_job.proceed());
        const bool fromRemote = fetched && !fetched->tip.empty();
        const Branch branch = fromRemote ? *fetched : localCopy(name);
        if (branch.tip.empty() && !fetched && !hasStore)
            return tl::unexpected(withoutPromise(fetched.error()));
        // The work tree of a copy goes on naming the original.
        if (const auto own = projectFileIn(branch); own && (!project || !hasRecordsOf(branch, project->id)))
            project = own;
        if (project && Store::exists(m_home.projectFolder(project->id)))
            return Store::open(m_home.projectFolder(project->id));
        if (!project)
            project = projectFileFromWorkspace(branch, name);
        if ((!project || branch.tip.empty()) && ifNone == IfNoProject::Fail) {
            return fail(ErrorCode::NoProject,
                        Msg::tr("%1 holds no Deaddrop or Epiq project.").arg(m_checkout.itself().shown()),
                        Remedy::CreateProject);
        }
        if (!project)
            project = ProjectFile{ids.fresh(), name, isoTime(ids.now())};
        project->branch = name;

        const QString folder = m_home.projectFolder(project->id);
        if (Store::exists(folder))
            return Store::open(folder);
        DD_TRY(auto store, Store::create(folder, {*project, m_remote}));
        if (makePrivateFolder(store.cacheFolder()))
            QDir().rename(m_scratch.filePath("repo.git"), store.cacheFolder() + "/repo.git");
        DD_CHECK(seedStore(store, branch, fromRemote, {.job = m_job, .now = ids.now()}));
        return store;
    }

private:
    /// Nothing has been saved yet, so the usual reassurance would be untrue.
    static Error withoutPromise(Error error)
    {
        if (error.kind() == Failure::Unreachable)
            error.hint =
                Msg::tr("The first use of a project needs its remote. Check the address and the network.");
        return error;
    }

    std::optional<ProjectFile> declaredProject() const
    {
        if (!m_checkout.workTree.isEmpty())
            return ProjectFile::parse(
                viewOf(readSmallFile(m_checkout.workTree + u'/' + qs(ProjectFilePath))));
        return projectFileIn(readLocal("HEAD"));
    }

    Branch readLocal(const QString &ref) const
    {
        return askHelper({m_checkout.gitDir, ref}, m_scratch.path(), m_job).value_or(Branch());
    }

    Branch localCopy(const QString &name) const
    {
        Branch branch = readLocal("refs/heads/" + name);
        return branch.tip.empty() ? readLocal(trackingRefs(m_checkout) + name) : branch;
    }

    const Home &m_home;
    const Checkout &m_checkout;
    Job m_job;
    Remote m_remote;
    QTemporaryDir m_scratch;
};

} // namespace

Result<Store> openStore(const Home &home, const Checkout &checkout, IfNoProject ifNone, const IdSource &ids,
                        const Job &job)
{
    if (const QString folder = home.storeOf(checkout.gitDir); !folder.isEmpty())
        return Store::open(folder);
    DD_CHECK(checkout.remoteName());
    DD_CHECK(makePrivateFolder(home.path()));
    DD_TRY(auto store, FirstUse(home, checkout, job).run(ifNone, ids));
    // A first use that was cut short may have left the store without its lines.
    if (!store.settings().remoteIsKnown && store.journal().refresh() && store.journal().size() == 0 &&
        store.settings().remote == checkout.remote())
        (void)syncStore(store, {.job = job, .now = ids.now()});
    home.remember(checkout.gitDir, store.folder());
    return store;
}

Result<> separateCopy(const Home &home, const Checkout &checkout, const ProjectFile &original,
                      const IdSource &ids, const Job &job)
{
    const QTemporaryDir scratch(home.path() + "/first-use-XXXXXX");
    if (!scratch.isValid())
        return writeFailure(home.path(), scratch.errorString());
    const auto transport = Transport::create(checkout.remote(), original.branch, scratch.path(), job);
    job.report(Msg::tr("Fetching…"));
    DD_TRY(const Branch branch, transport->fetchAll());
    std::optional<ProjectFile> project = projectFileIn(branch);
    if (!project || project->id == original.id) {
        project = ProjectFile{ids.fresh(), original.branch, isoTime(ids.now())};
        std::vector<FileEdit> edits{{std::string(ProjectFilePath), project->bytes()}};
        for (const BranchFile &file : branch.files) {
            if (Source::fromPath(file.path).kind == SourceKind::Records)
                edits.push_back({.path = file.path, .removes = true});
        }
        job.report(Msg::tr("Publishing…"));
        DD_CHECK(transport->publish({branch.tip}, std::move(edits)));
    }
    project->branch = original.branch;
    DD_TRY(auto store, Store::create(home.projectFolder(project->id), {*project, checkout.remote()}));
    DD_TRY(const Branch separated, transport->fetchAll());
    DD_CHECK(seedStore(store, separated, true, {.job = job, .now = ids.now()}));
    home.remember(checkout.gitDir, store.folder());
    return {};
}

Result<> writeEpiqFile(const Checkout &checkout, const ProjectFile &project)
{
    if (checkout.workTree.isEmpty())
        return fail(ErrorCode::NoWorkTree,
                    Msg::tr("The repository is bare, so it has nowhere to keep .epiq/project.json."));
    const QString folder = checkout.workTree + "/.epiq";
    QFile file(folder + "/project.json");
    if (file.exists())
        return {};
    if (QFileInfo(folder).isSymLink() || !QDir().mkpath(folder) ||
        !file.open(QIODevice::WriteOnly | QIODevice::NewOnly) ||
        file.write(toByteArray(project.bytes())) < 0 || !file.flush())
        return writeFailure(file.fileName(), faultOf(file));
    return {};
}

bool mentionsProject(const Checkout &checkout)
{
    const auto has = [&](const QString &prefix) {
        return !readRef(checkout.gitDir, prefix + DefaultStateBranch).value_or("").empty();
    };
    return has("refs/heads/") || has(trackingRefs(checkout)) ||
           QFile::exists(checkout.workTree + u'/' + qs(ProjectFilePath));
}

Result<std::vector<std::string>> topLevelNames(const Checkout &checkout, const QString &scratchFolder)
{
    DD_TRY(const auto head, askHelper({checkout.gitDir, "HEAD"}, scratchFolder, {}));
    std::vector<std::string> names;
    for (const BranchFile &file : head.files) {
        if (!contains(file.path, '/'))
            names.push_back(file.path);
    }
    return names;
}

} // namespace dd
