#include "desktop/project/project.h"

#include "base/files.h"
#include "base/pagetrimmer.h"
#include "desktop/project/credentialprompter.h"
#include "service/issues/undoing.h"
#include "service/mandates/watching.h"
#include "service/project/excerpts.h"
#include "service/session/oneplace.h"
#include "service/sync/publishing.h"

#include <QDir>
#include <QFileSystemWatcher>
#include <QQmlEngine>

namespace dd {

/// Used only on the worker.
struct Project::SessionHolder {
    std::unique_ptr<Session> session;
    QFileSystemWatcher *watcher = nullptr;

    Result<std::any> run(const SessionWork &work) const
    {
        if (!session)
            return fail(ErrorCode::NoProject, Msg::tr("No project is open."));
        DD_CHECK(session->refresh());
        DD_CHECK(checkAccess(*session, Access::NotGatekeeper));
        // Only the preview answers from an excerpt.
        if (session->index())
            DD_CHECK(session->widen());
        watchMandates(*session);
        return work(*session);
    }
};

namespace {

struct Opened {
    Checkout checkout;
    QString storeFolder;
    /// Set if the session has only an excerpt so far.
    std::optional<SessionOptions> preview;
    bool isOnServer = false, isInCopy = false;
};

/// How a write went, and what it did besides its reply.
struct WriteOutcome {
    Result<std::any> reply;
    QStringList written;
    std::vector<Decision> decisions;
    QString caveat;
    /// Whether other machines are to be told of a rejection.
    bool hasMail = false;
};

WriteOutcome watchWrite(Session &session, const SessionWork &work)
{
    const WriteWatch watch(session);
    // Decisions are never made on an excerpt here.
    const bool isWhole = !session.index();
    const std::size_t records = session.projection().ledger().complete().size();
    const auto rejections = [&] { return session.projection().ledger().ofKind(RecordKind::HoldBack).size(); };
    const std::size_t rejectionsBefore = rejections();
    WriteOutcome outcome{work(session)};
    outcome.hasMail = isWhole && rejections() > rejectionsBefore;
    outcome.written = watch.written();
    if (isWhole)
        outcome.decisions = ownDecisionsSince(session, records);
    outcome.caveat = session.takeCaveat();
    return outcome;
}

Result<std::unique_ptr<Session>> openSession(const OpenRequest &request, SessionOptions options,
                                             const Job &job)
{
    DD_TRY(options.path, request.findFolder(job));
    options.ifNoProject = request.creates ? IfNoProject::Create : IfNoProject::Fail;
    options.syncsInBackground = true;
    options.startsFromExcerpt = !request.firstStep && !request.isInBackground;
    DD_TRY(auto session, Session::open(options));
    DD_CHECK(checkAccess(*session, Access::NotGatekeeper));
    if (request.firstStep)
        DD_CHECK(request.firstStep(*session));
    // What was typed for the first fetch is forgotten with its job.
    session->setJob(job);
    DD_CHECK(makePrivateFolder(mirrorsFolder(session->store())));
    if (request.isInBackground) {
        session->projection().prepareViews();
        releasePages(session->store().journal().mappings());
    }
    return session;
}

} // namespace

Project::Project(CredentialPrompter &prompter, QObject *parent)
    : QObject(parent), m_holder(std::make_shared<SessionHolder>()), m_prompter(prompter)
{
    for (QObject *part : std::initializer_list<QObject *>{&m_sync, &m_mirrors})
        QQmlEngine::setObjectOwnership(part, QQmlEngine::CppOwnership);
    connect(&m_mirrors, &MirrorPool::refreshed, this, &Project::noteChange);
    connect(this, &Project::changed, this, &Project::followLinks);
    m_changes.setSingleShot(true);
    connect(&m_changes, &QTimer::timeout, this, &Project::changed);
    connect(this, &Project::changed, this, [this] { m_sinceChange.start(); });
    connect(&m_minutes, &QTimer::timeout, this, &Project::noteChange);
    m_minutes.start(std::chrono::minutes(1));
    connect(&m_worker, &Worker::progressed, this, &Project::progressed);
}

Project::~Project()
{
    endSession([] {});
}

void Project::setName(const QString &name)
{
    if (std::exchange(m_name, name) != name)
        Q_EMIT nameChanged();
}

void Project::setPace(int seconds, bool isOnShow, qsizetype outOfSight)
{
    constexpr int Usual = 10;
    const std::chrono::seconds usual(seconds > 0 ? std::min(seconds, 3600) : Usual);
    // Each look at a server starts Git, so the more projects there are, the less often each looks.
    const bool isSparing = !isOnShow && m_isOnServer;
    const std::chrono::seconds interval =
        usual * (isSparing ? std::max<qsizetype>(3, 2 * outOfSight / 3) : 1);
    m_isOnShow = isOnShow;
    m_sync.setInterval(interval);
    m_mirrors.setWatched(isOnShow);
    if (m_mail)
        m_mail->courier().setInterval(isSparing ? 2 * interval : interval);
}

bool Project::isBusy() const
{
    return m_worker.isBusy() || m_preview.isBusy() || m_changes.isActive() || m_sync.isOnFirstRun() ||
           m_mirrors.isOnFirstRun() || std::ranges::any_of(m_otherWorkers, [](const Worker *worker) {
               return worker && worker->isBusy();
           });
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
    if (m_isOpen && !m_changes.isActive())
        m_changes.start(inBurst ? BurstMs : 0);
}

void Project::followLinks()
{
    ask<std::vector<RepoLink>>(this, linkedRepos, [this](const Result<std::vector<RepoLink>> &links) {
        if (links && m_isOpen)
            m_mirrors.follow(*links);
    });
}

void Project::open(const OpenRequest &request, const SessionOptions &options,
                   const std::function<void(const Result<> &)> &done)
{
    SessionOptions attended = options;
    attended.job = request.isInBackground ? m_worker.job() : m_prompter.attend(m_worker.job());
    const auto work = [this, request, attended, holder = m_holder,
                       job = m_prompter.recall(m_worker.job())]() -> Result<Opened> {
        DD_TRY(holder->session, openSession(request, attended, job));
        const Session &session = *holder->session;
        const QString &folder = session.store().folder();
        holder->watcher = new QFileSystemWatcher(
            {folder, folder + "/journal", mirrorsFolder(session.store())}, m_worker.context());
        for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
            connect(holder->watcher, signal, this, &Project::noteChange);
        connect(holder->watcher, &QFileSystemWatcher::fileChanged, &m_mirrors, &MirrorPool::noteNews);
        return Opened{session.checkout(), folder,
                      session.index() ? std::optional(session.options()) : std::nullopt,
                      !session.store().settings().remote.isFolder(),
                      !isOwnRepository(session.store(), session.checkout())};
    };
    if (request.creates)
        m_destination.view = "overview";
    m_worker.post(this, work, [this, done](const Result<Opened> &opened) {
        if (!opened || m_isClosing)
            return done(opened.map([](const Opened &) {}));
        m_isOpen = true;
        m_path = opened->checkout.itself().url;
        m_name = QDir(m_path).dirName();
        m_storeFolder = opened->storeFolder;
        m_isOnServer = opened->isOnServer;
        m_isInCopy = opened->isInCopy;
        m_mail =
            std::make_unique<ApprovalsMail>(*this, m_storeFolder, opened->checkout, m_prompter.recall({}));
        connect(m_mail.get(), &ApprovalsMail::changed, this, &Project::noteChange);
        if (opened->preview)
            readWholeLog(*opened->preview);
        m_sync.start(opened->storeFolder, opened->checkout);
        followLinks();
        done({});
    });
}

void Project::readWholeLog(const SessionOptions &options)
{
    const auto work = [holder = m_holder, previewed = m_preview.start(options)] {
        previewed.wait();
        // Whatever is asked next reports a failure.
        if (holder->session && holder->session->widen()) {
            const PageTrimmer trimmer(holder->session->store().journal().mappings());
            holder->session->projection().prepareViews();
        }
        return true;
    };
    m_worker.post(this, work, [this](bool) { m_preview.stop(); });
}

void Project::endSession(const std::function<void()> &then)
{
    m_preview.stop();
    const auto work = [holder = m_holder] {
        delete std::exchange(holder->watcher, nullptr);
        if (holder->session && !holder->session->isGated())
            renewIndex(*holder->session);
        holder->session.reset();
        return true;
    };
    m_worker.post(this, work, [then](bool) { then(); });
}

void Project::closeAndDelete()
{
    m_isOpen = false;
    m_isClosing = true;
    m_changes.stop();
    m_sync.stop();
    m_mail.reset();
    m_mirrors.follow({});
    endSession([this] { deleteLater(); });
}

void Project::read(QObject *receiver, const SessionTask &reading, const Done &done)
{
    const auto askSession = [this, receiver, work = reading.work, done] {
        m_worker.post(receiver, [holder = m_holder, work] { return holder->run(work); }, done);
    };
    if (!m_preview.run(receiver, reading, [askSession, done](const std::optional<Result<std::any>> &reply) {
            reply ? done(*reply) : askSession();
        }))
        askSession();
}

void Project::write(QObject *receiver, const SessionTask &writing, Undo undo, const Done &done)
{
    // The change must be published even if whoever asked for it has gone from the screen.
    const auto finish = [this, guard = QPointer(receiver), done, undo](const WriteOutcome &outcome) {
        const auto &[reply, written, decisions, caveat, hasMail] = outcome;
        if (undo == Undo::Possible)
            m_undoable.addChange(written);
        m_undoable.addDecisions(decisions);
        if (!decisions.empty() || (undo == Undo::Possible && !written.isEmpty()))
            Q_EMIT stepTaken();
        if (hasMail && m_mail)
            m_mail->sort(true);
        if (guard)
            done(reply);
        else if (!reply)
            Q_EMIT failed(Problem(reply.error()));
        if (!caveat.isEmpty())
            Q_EMIT notice(caveat);
        if (const auto *decided = reply ? std::any_cast<Decided>(&*reply) : nullptr;
            reply && m_isOpen && (!decided || decided->count > 0)) {
            m_changes.start(0);
            m_sync.request();
        }
    };
    const SessionWork watched = [work = writing.work](Session &session) {
        return std::any(watchWrite(session, work));
    };
    const auto outcomeOf = [](const Result<std::any> &reply) {
        return reply ? std::any_cast<WriteOutcome>(*reply) : WriteOutcome{reply};
    };
    const auto askSession = [this, watched, finish, outcomeOf] {
        ++m_waitingWrites;
        m_worker.post(
            this, [holder = m_holder, watched] { return holder->run(watched); },
            [this, finish, outcomeOf](const Result<std::any> &reply) {
                --m_waitingWrites;
                finish(outcomeOf(reply));
            });
    };
    // It must not overtake a write that waits for the whole log.
    if (!m_preview.run(this, {watched, writing.fitsExcerpt && m_waitingWrites == 0},
                       [askSession, finish, outcomeOf](const std::optional<Result<std::any>> &reply) {
                           reply ? finish(outcomeOf(*reply)) : askSession();
                       }))
        askSession();
}

void Project::undo()
{
    // A write that is still under way is the one that the user means.
    m_worker.post(this, [] { return true; }, [this](bool) { undoLastStep(); });
}

void Project::undoLastStep()
{
    if (m_undoable.isEmpty()) {
        Q_EMIT notice(tr("There is nothing to undo."));
        return;
    }
    const UndoStack::Step step = m_undoable.take();
    if (!step.approval.isEmpty()) {
        Q_EMIT withdrawalOffered(step.approval);
        return;
    }
    if (step.hashes.isEmpty()) {
        Q_EMIT notice(
            tr("Your last step was a decision, so nothing was undone. The inbox's history has it."));
        return;
    }
    const auto work = [hashes = utf8Of(step.hashes)](Session &session) { return undoLines(session, hashes); };
    write(this, {erased(work)}, Undo::No, [this](const Result<std::any> &reply) {
        if (reply)
            Q_EMIT notice(tr("Undone: %1").arg(std::any_cast<Undone>(*reply).what));
        else
            Q_EMIT failed(Problem(reply.error()));
        noteChange();
    });
}

void Project::unlock(QObject *receiver, const QString &passphrase, const Done &done)
{
    read(receiver, {erased([passphrase](Session &session) { return session.unlock(passphrase); })}, done);
}

} // namespace dd
