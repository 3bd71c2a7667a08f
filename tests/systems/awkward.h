#pragma once

#include "core/testing.h"
#include "git/checkout.h"
#include "platform/programs.h"
#include "platform/system.h"

#include <QDir>

/// These tests are of what differs between operating systems, and run on each. They need no Git and no shell.
namespace dd::testing {

/// A project whose every path has spaces, other scripts and more than 260 characters.
class Awkward : public ::testing::Test
{
protected:
    /// As awkward, but short enough for Windows to start a program from or in.
    QString nearby(const QString &name) const
    {
        return platform::realPath(m_root.path()) + "/Größe & 検索 (100%)/" + name;
    }
    QString distant(const QString &name) const
    {
        return nearby(QString(120, u'a') + u'/' + QString(120, u'b') + u'/' + name);
    }

    User machine(const QString &folder, const QString &as = {}) const
    {
        must(Checkout::create(distant(folder + "/clone"), distant("remote.git")));
        return {distant(folder + "/home"), distant(folder + "/clone"), as};
    }

    /// The real program's reply. It has nothing on its PATH.
    static QJsonValue run(const User &user, const QStringList &arguments)
    {
        Command command = user.command(QStringList{"--json"} + arguments);
        command.environment.insert("PATH", "");
        const Outcome outcome = must(runCommand(command));
        EXPECT_TRUE(outcome.ok())
            << (arguments.join(u' ') + ": " + outcome.output + outcome.errors).toStdString();
        return parseJsonObject("{\"reply\":" + outcome.output.toStdString() + '}').value("reply");
    }

    void SetUp() override
    {
        must(Checkout::create(distant("remote.git"), {}));
        ada = machine("host");
        gk = ada.as("gk");
        agent = machine("box", "builder");
        run(ada, {"init"});
        run(ada, {"member", "add", "gk", "--role", "gatekeeper"});
        run(agent, {"join", "--ticket", run(ada, {"ticket", "new", "builder"})["ticket"].toString()});
        run(ada, {"sync"});
    }

    User ada, gk, agent;

private:
    QTemporaryDir m_root;
};

} // namespace dd::testing
