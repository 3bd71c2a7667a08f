#pragma once

#include "base/files.h"
#include "base/text.h"
#include "service/project/excerpts.h"
#include "support/world.h"

#include <QDir>
#include <QJsonDocument>

#include <gmock/gmock.h>
#include <random>

namespace dd::testing {

/// Runs operations from an excerpt and from the whole log, and requires the same of both.
class Excerpts : public ::testing::Test
{
protected:
    /// Compares the replies of all that only reads.
    void compare(const User &user)
    {
        const auto whole = must(Session::open(optionsOf(user, 1, false)));
        const auto ask = [&](const char *operation, const QJsonObject &arguments) {
            const auto part = must(Session::open(optionsOf(user, 1, true)));
            EXPECT_EQ(replyText(*part, operation, arguments), replyText(*whole, operation, arguments))
                << operation << compactJson(arguments).toStdString();
            noteHowItWent(*part, operation);
            const Digest &key = whole->identity().key;
            const auto next = [&](const Projection &projection) {
                const ChainPosition position = projection.clearance().positionFor(key);
                return std::tuple(projection.shared().order().edge(), position.prev, position.saw,
                                  position.clock);
            };
            EXPECT_EQ(next(part->projection()), next(whole->projection()));
        };
        ask("issue list", {{"cards", true}, {"sort", "lane"}});
        ask("ready", {{"brief", true}, {"query", "-tag:a"}});
        ask("issue list", {{"all", true}});
        ask("board list", {});
        ask("board show", {});
        ask("board show", {{"limit", 1}});
        ask("status", {});
        ask("relay list", {});
        for (const QString &ref : refs.last(std::min<qsizetype>(refs.size(), 3)) + refs.first(1))
            ask("issue show", {{"ref", ref}});
        ask("brief", {{"ref", refs[m_writes % refs.size()]}});
    }

    static std::string replyText(Session &session, const char *operation, const QJsonObject &arguments)
    {
        const Reply reply = invoke(session, operation, arguments);
        return compactJson(QJsonArray{reply ? *reply : errorJson(reply.error())}).toStdString();
    }

    /// Runs it on the whole log, puts the machine and the remote back as they were, and runs it on an
    /// excerpt. Both must reply alike, and add the same bytes to the journal.
    QJsonValue write(const User &user, const char *operation, const QJsonObject &arguments = {})
    {
        const QString journal = user.storeFolder() + "/journal";
        const qint64 before = QFileInfo(journal).size();
        const auto run = [&, seed = ++m_writes + 1](bool fromExcerpt) {
            const auto session = must(Session::open(optionsOf(user, seed, fromExcerpt)));
            const std::string reply = replyText(*session, operation, arguments);
            if (fromExcerpt)
                noteHowItWent(*session, operation);
            return std::pair(reply, readSmallFile(journal, 1 << 30).mid(before).toStdString());
        };
        for (const QString &folder : {user.home, world.remote()})
            copyFolder(folder, folder + ".before");
        const auto expected = run(false);
        for (const QString &folder : {user.home, world.remote()}) {
            QDir(folder).removeRecursively();
            QDir().rename(folder + ".before", folder);
        }
        EXPECT_EQ(run(true), expected) << operation << compactJson(arguments).toStdString();
        return QJsonDocument::fromJson(toByteArray(expected.first))[0];
    }

    void SetUp() override
    {
        for (int i = 0; i < 6; ++i)
            refs << ada.file("Task");
        for (const QString &ref : refs.first(3))
            ada("issue close", {{"ref", ref}});
        ada.comment(refs.last(), "Last");
        ada.sync();
        agent.sync();
    }

    World world;
    User ada = world.found(), gk = ada.as("gk"), agent = world.enrol(ada, "builder");
    QStringList refs;
    /// How often each operation has run, and how often it ended on an excerpt.
    std::map<std::string, int> tried, served;
    /// How far the clock of these operations is ahead.
    std::int64_t skew = 0;

private:
    SessionOptions optionsOf(const User &user, unsigned seed, bool fromExcerpt) const
    {
        SessionOptions options = user.options();
        // Its state is in the function, so that an attempt which is made again gets the same ids.
        options.clock = {[now = m_now + skew + std::int64_t(m_writes) * 100] { return now; },
                         [random = std::mt19937(seed)](std::span<std::uint8_t> bytes) mutable {
                             std::ranges::generate(bytes,
                                                   [&] { return static_cast<std::uint8_t>(random()); });
                         }};
        options.startsFromExcerpt = fromExcerpt;
        return options;
    }

    void noteHowItWent(const Session &session, const char *operation)
    {
        EXPECT_EQ(session.lateLacks(), 0) << operation;
        ++tried[operation];
        served[operation] += session.index() ? 1 : 0;
    }

    std::int64_t m_now = Clock::system().now();
    unsigned m_writes = 0;
};

} // namespace dd::testing
