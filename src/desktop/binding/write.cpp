#include "desktop/binding/write.h"

namespace dd {

void Write::start(Project *project, SessionWork work, Success onSuccess)
{
    if (!project || (isBusy() && !m_options.queues))
        return;
    m_project = project;
    m_work = std::move(work);
    m_onSuccess = std::move(onSuccess);
    send();
}

void Write::runErased(Project *project, SessionWork work, std::function<void()> done)
{
    start(project, std::move(work), [this, done = std::move(done)](const std::any &) {
        Q_EMIT finished();
        done();
    });
}

void Write::send()
{
    ++m_running;
    clear();
    const auto finish = [this, onSuccess = m_onSuccess](const Result<std::any> &reply) {
        --m_running;
        Problem problem = Problem::of(reply);
        problem.setOrigin(m_project);
        m_problem = problem.is(ErrorCode::KeyLocked) ? Problem() : problem;
        Q_EMIT changed();
        if (reply)
            return onSuccess(*reply);
        Q_EMIT stopped();
        if (problem.is(ErrorCode::KeyLocked)) {
            Q_EMIT m_project->keyNeeded(this, {});
            return;
        }
        if (m_options.announcesErrors)
            Q_EMIT m_project->failed(problem);
        Q_EMIT refused();
    };
    m_project->write(this, {m_work, m_options.fitsExcerpt},
                     m_options.undoable ? Project::Undo::Possible : Project::Undo::No, finish);
}

void Write::clear()
{
    m_problem = {};
    Q_EMIT changed();
}

void Write::resume(const QString &passphrase)
{
    if (!m_project)
        return;
    m_project->unlock(this, passphrase, [this](const Result<std::any> &unlocked) {
        if (unlocked)
            send();
        else
            Q_EMIT m_project->keyNeeded(this, unlocked.error().explanation());
    });
}

void Write::announce(const QString &warning)
{
    if (!warning.isEmpty() && m_project)
        Q_EMIT m_project->notice(warning);
}

} // namespace dd
