#pragma once

#include "service/session/access.h"

#include <QStringList>

#include <any>

namespace dd {

/// A use case with its arguments, on its way to a project's worker. It runs there later, so it must capture
/// values only: never `this`, and never a reference.
using SessionWork = std::function<Result<std::any>(Session &)>;

/// Work for a project.
struct SessionTask {
    SessionWork work;
    /// As Operation::fitsExcerpt. Such work need not wait while the whole log is being read.
    bool fitsExcerpt = false;
};

template <class T>
Result<T> asResult(Result<T> result)
{
    return result;
}

template <class T>
Result<T> asResult(T value)
{
    return value;
}

/// Calls `work` with what it takes: the session, or an AsPerson or an AsOwner if the session has that role.
template <class Work>
auto callWithSession(const Work &work, Session &session)
{
    if constexpr (std::is_invocable_v<Work, Session &>)
        return asResult(work(session));
    else if constexpr (std::is_invocable_v<Work, AsPerson>)
        return AsPerson::check(session).and_then([&](AsPerson person) { return asResult(work(person)); });
    else
        return AsOwner::check(session).and_then([&](AsOwner owner) { return asResult(work(owner)); });
}

/// What `work` gives when it succeeds. It may return that, or a Result of it.
template <class Work>
using ValueOfWork =
    typename decltype(callWithSession(std::declval<Work>(), std::declval<Session &>()))::value_type;

template <class Work>
SessionWork erased(Work work)
{
    return [work = std::move(work)](Session &session) -> Result<std::any> {
        return callWithSession(work, session).map([](auto &&...value) {
            return std::any(std::forward<decltype(value)>(value)...);
        });
    };
}

/// Runs `work` under a job of its own, so that it can be cancelled or can ask for a password.
template <class Work>
auto withJob(Job job, Work work)
{
    return [job = std::move(job), work = std::move(work)](Session &session) {
        const Job usual = session.options().job;
        session.setJob(job);
        auto result = callWithSession(work, session);
        session.setJob(usual);
        return result;
    };
}

inline std::vector<std::string> utf8Of(const QStringList &texts)
{
    std::vector<std::string> converted;
    for (const QString &text : texts)
        converted.push_back(text.toStdString());
    return converted;
}

} // namespace dd
