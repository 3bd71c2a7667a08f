#include "desktop/project/project.h"

#include "base/files.h"
#include "base/pagetrimmer.h"
#include "service/issues/undoing.h"
#include "service/project/excerpts.h"
#include "service/session/session.h"

#include <QDir>
#include <QFileSystemWatcher>

namespace dd {

/// Used only on the worker.
struct Project::SessionHolder {
    std::unique_ptr<Session> session;
    QFileSystemWatcher *watcher = nullptr;

    Reply run(const std::function<Reply(Session &)> &work) const
    {
        return session ? work(*session) : fail(ErrorCode::NoProject, Msg::tr("No project is open."));
    }
};

namespace {

struct Opened {
    Checkout checkout;
    QString storeFolder, path;
    /// Set if the session has only an excerpt so far.
    std::optional<SessionOptions> preview;
};

} // namespace

Project::Project() : m_holder(std::make_shared<SessionHolder>())
{
    for (QObject *part : std::initializer_list<QObject *>{&m_prompter, &m_sync, &m_mirrors})
        QQmlEngine::setObjectOwnership(part, QQmlEngine::CppOwnership);
    connect(&m_mirrors, &MirrorPool::refreshed, this, &Project::noteChange);
    connect(this, &Project::changed, this, &Project::followLinks);
    m_changes.setSingleShot(true);

    connect(&m_changes, &QTimer::timeout, this, &Project::changed);
    connect(this, &Project::changed, this, [this] { m_sinceChange.start(); });
    connect(&m_worker, &Worker::progressed, this, [this](const QString &step) {
        m_progress = step;
        Q_EMIT progressChanged();
    });
}

Project::~Project()
{
    endSession();
}

Project *Project::of(const QObject *object)
{
    static const int type = qmlTypeId("Deaddrop", 1, 0, "Project");
    return qmlEngine(object)->singletonInstance<Project *>(type);
}

Result<Session *> Project::freshSession(const SessionHolder &holder)
{
    DD_CHECK(holder.run([](Session &session) { return session.refresh().map([] { return QJsonValue(); }); }));
    DD_CHECK(checkAccess(*holder.session, Access::NotGatekeeper));
    return holder.session.get();
}

bool Project::isBusy() const
{
    return m_worker.isBusy() || m_preview.isBusy() || m_sideWorker.isBusy() || m_changes.isActive() ||
           m_sync.isOnFirstRun() || m_mirrors.isOnFirstRun() ||
           std::ranges::any_of(m_otherWorkers,
                               [](const Worker *worker) { return worker && worker->isBusy(); });
}

void Project::countWork(const Worker &worker)
{
    m_otherWorkers.removeAll(nullptr);
    m_otherWorkers << &worker;
}

void Project::noteChange()
{
    constexpr int BurstMs = 15;
    // The first change shows at once, and those that crowd after it together.
    const bool inBurst = m_sinceChange.isValid() && m_sinceChange.elapsed() < BurstMs;
    if (!m_changes.isActive())
        m_changes.start(inBurst ? BurstMs : 0);
}

void Project::followLinks()
{
    ask<std::vector<RepoLink>>(this, linkedRepos, [this](const Result<std::vector<RepoLink>> &links) {
        if (links && m_isOpen)
            m_mirrors.follow(*links);
    });
}

void Project::start(const OpenRequest &start)
{
    close();
    m_lastRequest = start;
    m_opening = true;
    Q_EMIT stateChanged();
    const auto work = [this, start, name = m_personName, holder = m_holder, home = m_home,
                       job = m_worker.job(),
                       attended = m_prompter.attend(m_worker.job())]() -> Result<Opened> {
        DD_TRY(const QString path, start.findFolder(job));
        DD_TRY(auto session, Session::open({.home = home,
                                            .path = path,
                                            .personName = name,
                                            .ifNoProject = start.operation == "init" ? IfNoProject::Create
                                                                                     : IfNoProject::Fail,
                                            .job = attended,
                                            .syncsInBackground = true,
                                            .startsFromExcerpt = start.operation.empty()}));
        if (!start.operation.empty())
            DD_CHECK(invoke(*session, start.operation, start.arguments));
        // What was typed for the first fetch is forgotten with its job.
        session->setJob(job);
        const QString folder = session->store().folder();
        DD_CHECK(makePrivateFolder(mirrorsFolder(session->store())));
        holder->watcher = new QFileSystemWatcher(
            {folder, folder + "/journal", mirrorsFolder(session->store())}, m_worker.context());
        for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
            connect(holder->watcher, signal, this, &Project::noteChange);
        }
        holder->session = std::move(session);
        return Opened{holder->session->checkout(), folder, holder->session->checkout().itself().url,
                      holder->session->index() ? std::optional(holder->session->options()) : std::nullopt};
    };
    m_worker.post(
        this, work,
        [this, quietly = start.quietly, isNew = start.operation == "init"](const Result<Opened> &outcome) {
            m_opening = false;
            m_isOpen = outcome.has_value();
            if (outcome) {
                m_isNew = isNew;
                m_name = QDir(outcome->path).dirName();
                if (outcome->preview)
                    readWholeLog(*outcome->preview);
                m_sync.start(outcome->storeFolder, outcome->checkout);
                followLinks();
                Q_EMIT opened(outcome->path);
            } else if (!quietly && outcome.error().code != ErrorCode::Cancelled) {
                m_canCreate = outcome.error().code == ErrorCode::NoProject;
                m_error = m_canCreate ? outcome.error().message : outcome.error().text();
            }
            Q_EMIT stateChanged();
        });
}

void Project::readWholeLog(const SessionOptions &options)
{
    m_worker.post(
        this,
        [holder = m_holder, previewed = m_preview.start(options)] {
            previewed.wait();
            // Whatever is asked next reports a failure.
            if (holder->session && holder->session->widen()) {
                const PageTrimmer trimmer(holder->session->store().journal().mappings());
                holder->session->projection().prepareViews();
            }
            return true;
        },
        [this](bool) { m_preview.stop(); });
}

void Project::endSession()
{
    m_preview.stop();
    m_worker.post(
        this,
        [holder = m_holder] {
            delete std::exchange(holder->watcher, nullptr);
            if (holder->session)
                renewIndex(*holder->session);
            holder->session.reset();
            return true;
        },
        [](bool) {});
}

void Project::close()
{
    m_sync.stop();
    m_mirrors.follow({});
    endSession();
    m_isOpen = m_canCreate = false;
    m_error.clear();
    m_progress.clear();
    m_undoable.clear();
    m_sideWorker.cancel();
    Q_EMIT stateChanged();
    Q_EMIT progressChanged();
}

void Project::read(QObject *receiver, const QString &operation, const QJsonObject &arguments, Done done)
{
    const auto askSession = [this, receiver, name = operation.toStdString(), arguments, done] {
        m_worker.post(
            receiver,
            [holder = m_holder, name, arguments] {
                return holder->run([&](Session &session) { return invoke(session, name, arguments); });
            },
            done);
    };
    if (!m_preview.read(receiver, operation, arguments,
                        [askSession, done = std::move(done)](const std::optional<Reply> &reply) {
                            reply ? done(*reply) : askSession();
                        }))
        askSession();
}

void Project::write(QObject *receiver, const QString &operation, const QJsonObject &arguments,
                    const Done &done)
{
    const auto work = [holder = m_holder, name = operation.toStdString(), arguments] {
        QStringList written;
        Reply reply = freshSession(*holder).and_then([&](Session *session) {
            const WriteWatch watch(*session);
            Reply outcome = invoke(*session, name, arguments);
            written = watch.written();
            return outcome;
        });
        return std::pair(std::move(reply), written);
    };
    static const QStringList undoable{"issue", "lane", "board", "goal", "comment", "attachment", "review"};
    // The change must be published even if whoever asked for it has gone from the screen.
    m_worker.post(
        this, work,
        [this, guard = QPointer(receiver), done, keeps = undoable.contains(operation.section(u' ', 0, 0))](
            const std::pair<Reply, QStringList> &outcome) {
            const auto &[reply, written] = outcome;
            if (keeps && !written.isEmpty())
                m_undoable << written;
            if (guard)
                done(reply);
            else if (!reply)
                Q_EMIT notice(reply.error().text());
            if (reply && (*reply)["decided"] != 0) {
                m_changes.start(0);
                m_sync.request();
            }
        });
}

void Project::undo()
{
    if (m_undoable.isEmpty()) {
        Q_EMIT notice(tr("There is nothing to undo."));
        return;
    }
    write(this, "undo", {{"hash", QJsonArray::fromStringList(m_undoable.takeLast())}},
          [this](const Reply &reply) {
              Q_EMIT notice(reply ? tr("Undone.") : reply.error().text());
              noteChange();
          });
}

void Project::unlock(QObject *receiver, const QString &passphrase, const Done &done)
{
    m_worker.post(
        receiver,
        [holder = m_holder, passphrase] {
            return holder->run([&](Session &session) {
                return session.unlock(passphrase).map([] { return QJsonValue(); });
            });
        },
        done);
}

} // namespace dd
