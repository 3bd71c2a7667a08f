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
struct Project::Hold {
    std::unique_ptr<Session> session;
    QFileSystemWatcher *watcher = nullptr;

    Reply run(const std::function<Reply(Session &)> &work) const
    {
        return session ? work(*session) : fail("no-project", Msg::tr("No project is open."));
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

Project::Project() : m_hold(std::make_shared<Hold>())
{
    for (QObject *part : std::initializer_list<QObject *>{&m_asker, &m_sync, &m_mirrors})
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

Result<Session *> Project::freshSession(const Hold &hold)
{
    DD_CHECK(hold.run([](Session &session) { return session.refresh().map([] { return QJsonValue(); }); }));
    return hold.session.get();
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

void Project::start(const Start &start)
{
    close();
    m_lastStart = start;
    m_opening = true;
    Q_EMIT stateChanged();
    const auto work = [this, start, name = m_personName, hold = m_hold, home = m_home, job = m_worker.job(),
                       attended = m_asker.attend(m_worker.job())]() -> Result<Opened> {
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
        hold->watcher = new QFileSystemWatcher({folder, folder + "/journal", mirrorsFolder(session->store())},
                                               m_worker.context());
        for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
            connect(hold->watcher, signal, this, &Project::noteChange);
        }
        hold->session = std::move(session);
        return Opened{hold->session->checkout(), folder, hold->session->checkout().itself().url,
                      hold->session->index() ? std::optional(hold->session->options()) : std::nullopt};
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
            } else if (!quietly && outcome.error().code != "cancelled") {
                m_canCreate = outcome.error().code == "no-project";
                m_error = m_canCreate ? outcome.error().message : outcome.error().text();
            }
            Q_EMIT stateChanged();
        });
}

void Project::readWholeLog(const SessionOptions &options)
{
    m_worker.post(
        this,
        [hold = m_hold, previewed = m_preview.start(options)] {
            previewed.wait();
            // Whatever is asked next reports a failure.
            if (hold->session && hold->session->widen()) {
                const PageTrimmer trimmer(hold->session->store().journal().mappings());
                hold->session->projection().prepareViews();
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
        [hold = m_hold] {
            delete std::exchange(hold->watcher, nullptr);
            if (hold->session)
                renewIndex(*hold->session);
            hold->session.reset();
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
            [hold = m_hold, name, arguments] {
                return hold->run([&](Session &session) { return invoke(session, name, arguments); });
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
    const auto work = [hold = m_hold, name = operation.toStdString(), arguments] {
        QStringList written;
        Reply reply = freshSession(*hold).and_then([&](Session *session) {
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
        [hold = m_hold, passphrase] {
            return hold->run([&](Session &session) {
                return session.unlock(passphrase).map([] { return QJsonValue(); });
            });
        },
        done);
}

} // namespace dd
