#include "service/repos/repolinks.h"

#include "base/credentials.h"
#include "base/files.h"
#include "base/text.h"
#include "board/connections.h"
#include "git/mirror/limits.h"

#include <QDir>
#include <QTimeZone>

#include <mutex>
#include <thread>

namespace dd {

namespace {

constexpr std::string_view RepoNote = "private/repos";

/// The latest note for each id, in order of first mention.
std::vector<QJsonObject> localRepoNotes(const Session &session)
{
    std::vector<QJsonObject> notes;
    for (const Line &line : session.notes(RepoNote)) {
        const QJsonObject note = parseJsonObject(line.text);
        const auto earlier =
            std::ranges::find_if(notes, [&](const QJsonObject &other) { return other["id"] == note["id"]; });
        (earlier == notes.end() ? notes.emplace_back() : *earlier) = note;
    }
    std::erase_if(notes, [](const QJsonObject &note) { return note["removed"].toBool(); });
    return notes;
}

std::optional<Error> refusalOf(const RepoLink &link, bool allowed, std::size_t position, bool isProtected)
{
    if (const auto acceptable = checkRepoUrl(link.url); !acceptable)
        return acceptable.error();
    if (!allowed) {
        return Error{ErrorCode::NotApproved,
                     Msg::tr("It is not fetched, because no person has approved its address."),
                     isProtected ? Msg::tr("Approve it in the inbox, or allow it on this machine.")
                                 : Msg::tr("Allow it on this machine if you trust the address.")};
    }
    if (position >= MostConnectedRepos)
        return Error{ErrorCode::TooMany,
                     Msg::tr("Only the first %1 connected repositories are fetched.").arg(MostConnectedRepos),
                     Msg::tr("Remove one that you no longer need.")};
    return std::nullopt;
}

/// Spares most projects a replay of the cleared board.
struct ConnectionWatch {
    std::size_t looked = 0;
    bool seen = false;

    bool hasSeenAny(const EventLog &log)
    {
        for (; !seen && looked < log.size(); ++looked)
            seen = log.events()[looked]->action == Action::ConnectRepo;
        return seen;
    }
};

QString baseNameOf(const QString &id)
{
    constexpr qsizetype HashLength = 13;
    return id.chopped(std::min(HashLength, id.size()));
}

} // namespace

QString mirrorsFolder(const Store &store)
{
    return store.folder() + "/mirrors";
}

RepoLink completedLink(Session &session, RepoLink link)
{
    constexpr int FirstDepth = 50;
    const ProjectFile &project = session.store().settings().project;
    if (link.id.isEmpty())
        link.id = qs(repoIdOf(link.url.toStdString()));
    link.mirror = {mirrorsFolder(session.store()), link.id};
    link.wish = {.source = {link.url},
                 .allBranches = link.branches == "all",
                 .depth = link.depth,
                 .stateBranch = link.kind == RepoLink::Workflow ? project.branch : DefaultStateBranch,
                 .withBoard = link.kind != RepoLink::Workflow};
    if (link.depth > 0)
        return link;
    const QDate date =
        QDate::fromString(link.since == "board" ? project.createdAt.left(10) : link.since, Qt::ISODate);
    link.wish.depth = link.since == "all" ? WholeHistory : FirstDepth;
    if (date.isValid())
        link.wish.since = date.startOfDay(QTimeZone::utc()).toSecsSinceEpoch();
    return link;
}

std::vector<RepoLink> linkedRepos(Session &session)
{
    const Projection &projection = session.projection();
    const std::vector<QJsonObject> notes = localRepoNotes(session);
    std::vector<RepoLink> links;
    QStringList labels{WorkflowLabel};
    const auto add = [&](RepoLink link) {
        if (link.label.isEmpty() || labels.contains(link.label))
            link.label = labels.contains(baseNameOf(link.id)) ? link.id : baseNameOf(link.id);
        labels << link.label;
        links.push_back(completedLink(session, std::move(link)));
    };
    std::size_t fetched = 0;
    const auto addConnected = [&](const ConnectedRepo &repo, bool cleared) {
        RepoLink link{RepoLink::Connected, qs(repo.id),       qs(repo.label),
                      qs(repo.url),        qs(repo.branches), qs(repo.since)};
        if (std::ranges::count(links, link.id, &RepoLink::id) > 0)
            return;
        // The whole address, since an id holds too little of its hash to stand for it.
        const auto note =
            std::ranges::find_if(notes, [&](const QJsonObject &own) { return own["url"] == link.url; });
        link.depth = note == notes.end() ? 0 : (*note)["depth"].toInt();
        link.refusal = refusalOf(link, cleared || (note != notes.end() && (*note)["agreed"].toBool()),
                                 fetched, projection.clearance().isProtected());
        fetched += link.refusal ? 0 : 1;
        add(std::move(link));
    };

    // What people approved comes first and stands, so that an agent can neither take its label nor hide
    // commits by narrowing or disconnecting it.
    const bool anyConnected = session.memo<ConnectionWatch>().hasSeenAny(projection.log());
    for (const ConnectedRepo &repo :
         anyConnected ? projection.cleared().board().repos : std::vector<ConnectedRepo>())
        addConnected(repo, true);
    for (const QJsonObject &note : notes) {
        if (note["folder"].toBool())
            add({RepoLink::Folder, note["id"].toString(), note["label"].toString(), note["url"].toString(),
                 note["branches"].toString(), note["since"].toString(), note["depth"].toInt()});
    }
    for (const ConnectedRepo &repo : projection.shared().board().repos)
        addConnected(repo, false);
    if (const Remote &remote = session.store().settings().remote; remote != session.checkout().itself())
        links.push_back(
            completedLink(session, {RepoLink::Workflow, WorkflowLabel, WorkflowLabel, remote.url}));
    return links;
}

Result<RepoLink> findRepo(Session &session, const QString &name)
{
    const QString id = qs(repoIdOf(Remote::fromAddress(name, QDir::currentPath()).url.toStdString()));
    const std::vector<RepoLink> links = linkedRepos(session);
    auto link = std::ranges::find(links, name.toLower(), &RepoLink::label);
    if (link == links.end())
        link = std::ranges::find_if(
            links, [&](const RepoLink &other) { return other.id == name || other.id == id; });
    if (link != links.end())
        return *link;
    return fail(ErrorCode::UnknownRepository,
                Msg::tr("No linked repository is called “%1”.").arg(shortened(withoutCredentials(name), 80)),
                Remedy::ListRepositories);
}

Result<> rememberLink(Session &session, const RepoLink &link, bool agreed)
{
    QJsonObject note{{"id", link.id}, {"url", link.url}, {"depth", link.depth}, {"agreed", agreed}};
    if (link.kind == RepoLink::Folder) {
        note["folder"] = true;
        note["label"] = link.label;
        note["branches"] = link.branches;
        note["since"] = link.since;
    }
    return session.addNote(RepoNote, note);
}

Result<> forgetLink(Session &session, const RepoLink &link)
{
    return session.addNote(RepoNote, {{"id", link.id}, {"removed", true}});
}

bool mayAgreeToFetch(Session &session)
{
    return session.identity().isDefault || isPerson(session.role()) ||
           !session.projection().clearance().isProtected();
}

std::vector<Result<>> refreshMirrors(std::span<const RepoLink> links, std::int64_t now, const Job &job)
{
    constexpr std::size_t AtOnce = 4;
    std::vector<Result<>> outcomes(links.size());
    std::atomic<std::size_t> next = 0;
    std::mutex reporting;
    const auto drain = [&] {
        for (std::size_t i = next++; i < links.size(); i = next++) {
            Job own = job;
            own.onProgress = [&](const QString &step) {
                const std::scoped_lock lock(reporting);
                job.report(links[i].label + ": " + step);
            };
            if (!links[i].refusal)
                outcomes[i] = links[i].mirror.refresh(links[i].wish, now, own);
        }
    };
    std::vector<std::thread> threads;
    while (threads.size() + 1 < std::min(AtOnce, links.size()))
        threads.emplace_back(drain);
    drain();
    std::ranges::for_each(threads, &std::thread::join);
    return outcomes;
}

} // namespace dd
