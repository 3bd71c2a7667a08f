#pragma once

#include "base/files.h"
#include "base/text.h"
#include "support/world.h"

#include <QDeadlineTimer>
#include <QThread>

#include <gmock/gmock.h>

// GoogleTest finds these by their name.
// NOLINTBEGIN(readability-identifier-naming)
inline void PrintTo(const QString &text, std::ostream *out)
{
    *out << '"' << text.toStdString() << '"';
}

inline void PrintTo(const QByteArray &bytes, std::ostream *out)
{
    *out << '"' << bytes.toStdString() << '"';
}

inline void PrintTo(const QJsonValue &value, std::ostream *out)
{
    *out << dd::compactJson(value).toStdString();
}
// NOLINTEND(readability-identifier-naming)

namespace dd::testing {

/// The events of `sequence` that make up the board just before `time`. `now` is the reader's clock.
inline Events cutAt(const Events &sequence, std::int64_t time, std::int64_t now)
{
    const std::vector<std::int64_t> times = timesOfAppearance(sequence, now);
    Events kept;
    for (std::size_t i = 0; i < sequence.size(); ++i) {
        if (times[i] < time)
            kept.push_back(sequence[i]);
    }
    return kept;
}

inline bool eventually(const std::function<bool()> &holds)
{
    const QDeadlineTimer deadline(60'000);
    while (!holds() && !deadline.hasExpired())
        QThread::msleep(100);
    return !deadline.hasExpired();
}

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

// NOLINTNEXTLINE(readability-identifier-naming): named like GoogleMock's own matchers
MATCHER_P(Mentions, text, "")
{
    return QString(arg).contains(QString(text));
}

/// A protected project with its root, a gatekeeper on the root's machine, and an agent elsewhere.
class Gate : public ::testing::Test
{
protected:
    /// The agent writes a comment, and the root receives it.
    void report(const QString &ref, const QString &text) const
    {
        agent.sync();
        agent.comment(ref, text);
        deliver();
    }

    void deliver() const
    {
        agent.sync();
        ada.sync();
    }

    /// An issue of the root's that the agent has.
    QString task(const QString &title = "Task") const
    {
        QString ref = ada.file(title);
        ada.sync();
        agent.sync();
        return ref;
    }

    World world;
    User ada = world.found();
    User gk = ada.as("gk");
    User agent = world.enrol(ada, "builder");
};

} // namespace dd::testing
