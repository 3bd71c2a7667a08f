#pragma once

#include "desktop/project/project.h"

namespace dd {

/// One thing that a person can ask the project to do, and how that is going: for a form to show, or a button
/// to wait on. It asks for the key's passphrase if that is needed, and passes on a result's `warning` as a
/// notice.
class Write : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A controller has them")
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    /// Why the last attempt failed.
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY changed)

public:
    struct Options {
        /// Whether failures are shown in passing, for a write with no form to show `problem` in.
        bool announcesErrors = false;
        /// Whether a request that comes while it is busy runs too. Otherwise a double click writes once.
        bool queues = false;
        /// Whether Ctrl+Z takes it back, as for any change to the board.
        bool undoable = false;
        /// As for a SessionTask. It must only submit changes to issues.
        bool fitsExcerpt = false;
    };

    Write(QObject *parent, Options options) : QObject(parent), m_options(options) {}

    /// `work` is as for Live::follow. `done` is given its value, if it has one, after `finished`.
    template <class Work>
    void run(Project *project, Work work)
    {
        run(project, std::move(work), [] {});
    }
    template <class Work, class Done>
    void run(Project *project, Work work, Done done)
    {
        using Value = ValueOfWork<Work>;
        start(project, erased(std::move(work)),
              [this, done = std::move(done)]([[maybe_unused]] const std::any &value) {
                  if constexpr (requires(Value reply) { reply.warning; })
                      announce(std::any_cast<const Value &>(value).warning);
                  Q_EMIT finished();
                  if constexpr (std::is_invocable_v<Done>)
                      done();
                  else
                      done(std::any_cast<const Value &>(value));
              });
    }

    /// For work that is chosen among several use cases, whose replies are not needed.
    void runErased(Project *project, SessionWork work, std::function<void()> done);

    bool isBusy() const { return m_running > 0; }
    Problem problem() const { return m_problem; }
    /// Forgets the problem, as a form does when it opens.
    Q_INVOKABLE void clear();
    /// Unlocks the key, and then runs the last request again.
    Q_INVOKABLE void resume(const QString &passphrase);

Q_SIGNALS:
    void changed();
    /// It has succeeded.
    void finished();
    /// It has failed, and `problem` says why.
    void refused();
    /// It has failed, or waits for the key to be unlocked, which may never happen.
    void stopped();

protected:
    void announce(const QString &warning);

private:
    using Success = std::function<void(const std::any &)>;

    void start(Project *project, SessionWork work, Success onSuccess);
    void send();

    Options m_options;
    QPointer<Project> m_project;
    SessionWork m_work;
    Success m_onSuccess;
    int m_running = 0;
    Problem m_problem;
};

} // namespace dd
