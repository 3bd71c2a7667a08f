#include "support/farteam.h"

#include "service/approvals/letter.h"
#include "store/approvalssettings.h"
#include "store/courier.h"

#include <QDir>
#include <QJsonArray>

namespace dd::testing {

FarTeam::FarTeam(const std::function<QString(World &, const QString &)> &serve)
    : approvals(world.path("approvals.git")), address(serve ? serve(world, "approvals.git") : approvals)
{
    git({}, {"init", "--quiet", "--bare", "--template=", approvals});
    if (serve)
        world.serveAt(serve(world, "remote.git"));
    ada = world.machine();
    ada("init");
    ada("approvals set", {{"address", address}});
    kim = addApprover("kim");
    gk = world.machine("gk");
    host = gk.as({});
    const QJsonValue key =
        gk("join", {{"root", ada("invite")["forApprovers"]}, {"role", "gatekeeper"}})["key"];
    ada.sync();
    ada("member approve", {{"key", key}, {"role", "gatekeeper"}});
    builder = world.enrol(ada, "builder");
    host.sync();
    kim.sync();
}

User FarTeam::addApprover(const QString &name)
{
    User person = world.machine(name);
    const QJsonValue key =
        person("join", {{"root", ada("invite")["forApprovers"]}, {"role", "approver"}})["key"];
    ada.sync();
    ada("member approve", {{"key", key}, {"role", "approver"}});
    person.sync();
    return person;
}

void FarTeam::syncAll() const
{
    for (const User *user : {&host, &ada, &kim, &host, &ada})
        user->sync();
}

void FarTeam::offline(const std::function<void()> &work) const
{
    for (const QString &folder : {approvals, world.remote()})
        QDir().rename(folder, folder + ".away");
    work();
    for (const QString &folder : {approvals, world.remote()})
        QDir().rename(folder + ".away", folder);
}

QString FarTeam::branch() const
{
    return "refs/heads/" + approvalsBranchOf(ada.session()->projectId());
}

QMap<QString, QByteArray> FarTeam::envelopes() const
{
    QMap<QString, QByteArray> files;
    const QString tip =
        QString::fromLatin1(git(approvals, {"for-each-ref", "--format=%(objectname)", branch()})).trimmed();
    for (const QString &path :
         QString::fromUtf8(tip.isEmpty() ? QByteArray()
                                         : git(approvals, {"ls-tree", "-r", "--name-only", tip}))
             .split(u'\n', Qt::SkipEmptyParts)) {
        // Not through `git`, which trims what it returns.
        const Outcome shown = must(runCommand(
            {.program = "git", .arguments = {"cat-file", "blob", tip + u':' + path}, .folder = approvals}));
        files[path.section(u'/', 1)] = shown.output;
    }
    return files;
}

void FarTeam::forceEnvelopes(const QMap<QString, QByteArray> &files) const
{
    const auto write = [this](const QStringList &arguments, const QByteArray &input) {
        return git(approvals, arguments, input).trimmed();
    };
    QByteArray entries;
    for (const auto &[name, bytes] : files.asKeyValueRange())
        entries +=
            "100644 blob " + write({"hash-object", "-w", "--stdin"}, bytes) + '\t' + name.toUtf8() + '\n';
    const QByteArray tree = write({"mktree"}, "040000 tree " + write({"mktree"}, entries) + "\tenvelopes\n");
    git(approvals, {"update-ref", branch(), write({"commit-tree", "-m", "Rewritten", tree}, {})});
}

QString FarTeam::envelopeNameOf(const User &user)
{
    const auto session = user.session();
    return envelopePrefixOf(session->identity().key) +
           must(ApprovalsSettings::load(session->store().folder())).machine;
}

QByteArray FarTeam::everyObject() const
{
    return git(approvals, {"cat-file", "--batch-all-objects", "--batch"}) +
           git(world.remote(), {"cat-file", "--batch-all-objects", "--batch"});
}

QStringList FarTeam::draftsFor(const User &person)
{
    QStringList texts;
    for (const auto &relay : person("relay list").toArray()) {
        if (relay.toObject()["direction"] == "out")
            texts << relay.toObject()["text"].toString();
    }
    return texts;
}

} // namespace dd::testing
