#pragma once

#include "desktop/binding/subscription.h"

namespace dd {

/// The result of a use case, kept current as the project changes. After a failure it keeps the last good
/// value.
template <class T>
class Live
{
public:
    /// `onChanged` is called when the value or the problem differs from the last. `delay` is as for
    /// Subscription.
    explicit Live(std::function<void()> onChanged, int delay = 0)
        : m_onChanged(std::move(onChanged)),
          m_subscription([this](const Result<std::any> &reply) { take(reply); }, delay)
    {
    }

    /// `work` takes a `Session &`, an AsPerson or an AsOwner, and returns a T or a Result of one. It runs on
    /// the project's worker, so it captures values only.
    template <class Work>
    void follow(Project *project, Work work, bool fitsExcerpt = false)
    {
        static_assert(std::is_same_v<ValueOfWork<Work>, T>);
        m_subscription.follow(project, {erased(std::move(work)), fitsExcerpt});
    }
    void pause() { m_subscription.pause(); }

    const T &operator*() const { return m_value; }
    const T *operator->() const { return &m_value; }
    bool isLoaded() const { return m_isLoaded; }
    const Problem &problem() const { return m_problem; }

private:
    void take(const Result<std::any> &reply)
    {
        const Problem problem = Problem::of(reply);
        const T *value = reply ? std::any_cast<T>(&*reply) : nullptr;
        const bool isNew = value && (!m_isLoaded || !(*value == m_value));
        if (isNew)
            m_value = *value;
        m_isLoaded = m_isLoaded || isNew;
        if (std::exchange(m_problem, problem) != problem || isNew)
            m_onChanged();
    }

    std::function<void()> m_onChanged;
    T m_value{};
    bool m_isLoaded = false;
    Problem m_problem;
    Subscription m_subscription;
};

} // namespace dd
