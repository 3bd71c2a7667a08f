#include "service/project/doctor.h"

#include "base/files.h"
#include "base/text.h"
#include "git/gitprogram.h"
#include "git/mirror/mirrorsource.h"
#include "platform/system.h"
#include "service/alarms/alarms.h"
#include "service/approvals/exchange.h"
#include "service/people/unlockedkeys.h"
#include "service/sync/publishing.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QStorageInfo>
#include <QTemporaryDir>
#include <QVersionNumber>

namespace dd {

namespace {

class Checkup
{
public:
    void report(const char *name, Check::State state, const QString &message, const QString &hint = {},
                Remedy remedy = Remedy::None)
    {
        m_checks.push_back({name, state, message, hint, remedy});
    }

    void report(const char *name, Check::State state, const QString &message, Remedy remedy)
    {
        report(name, state, message, {}, remedy);
    }

    std::vector<Check> checks() const { return m_checks; }

    void checkGitProgram(bool needed)
    {
        const Outcome outcome =
            runCommand(GitProgram::command({"--version"})).value_or(Outcome{Outcome::NotStarted});
        const QVersionNumber version =
            QVersionNumber::fromString(QString::fromLatin1(outcome.output).section(u' ', 2));
        if (!outcome.ok())
            report("git", needed ? Check::Fault : Check::Warning,
                   Msg::tr("The “git” program was not found. Only folders work as remotes without it."),
                   howToGetGit());
        else if (version < QVersionNumber(2, 39))
            report("git", Check::Warning,
                   Msg::tr("Git %1 is older than 2.39, the oldest that Deaddrop is tested with.")
                       .arg(version.toString()),
                   howToGetGit());
        else
            report("git", Check::Ok, Msg::tr("Git %1 is installed.").arg(version.toString()));
    }

    void checkRemote(Session &session)
    {
        const Remote &remote = session.store().settings().remote;
        if (session.checkout().remote() != remote)
            return report("remote", Check::Fault,
                          Msg::tr("The project is tied to %1, and this repository points elsewhere.")
                              .arg(remote.shown()),
                          Remedy::ConfirmRemote);
        const QDeadlineTimer deadline(std::chrono::seconds(20));
        const Job job{[&] { return deadline.hasExpired() || session.options().job.cancelled(); }};
        const QTemporaryDir scratch;
        (void)GitProgram(scratch.filePath("probe.git"), job).ensureRepository();
        const auto heads = MirrorSource::create(remote, scratch.filePath("probe.git"), job)->heads();
        const int unpublished = unpublishedCount(session.store());
        if (!heads && deadline.hasExpired())
            report("remote", Check::Fault,
                   Msg::tr("%1 did not answer within 20 seconds.").arg(remote.shown()),
                   Msg::tr("Check the network and any proxy."));
        else if (!heads)
            report("remote", Check::Fault, heads.error().message, heads.error().hint);
        else if (!heads->tips.contains(session.store().settings().project.branch) || unpublished > 0)
            report("remote", Check::Warning,
                   Msg::tr("%1 answers, but does not have all that this machine has written.")
                       .arg(remote.shown()),
                   Remedy::Sync);
        else
            report("remote", Check::Ok, Msg::tr("%1 answers, and has everything.").arg(remote.shown()));
    }

    void checkKeys(Session &session)
    {
        const Identity &self = session.identity();
        const QFileInfoList files = QDir(session.store().folder() + "/keys").entryInfoList(QDir::Files);
        const auto exposed = std::ranges::find_if(
            files, [](const QFileInfo &file) { return platform::isReadableByOthers(file.filePath()); });
        const Member *member = session.projection().roster().find(self.key);
        if (session.keyring().hasPinFile() && !session.keyring().pinnedRoot())
            report("keys", Check::Fault,
                   Msg::tr("This machine's copy of the founder's fingerprint is damaged, so no signature can "
                           "be checked."),
                   Remedy::PinRootAgain);
        else if (self.hasKey() && !SigningKey::needsPassphrase(self.secret) && !session.signingKey())
            report("keys", Check::Fault, Msg::tr("The key is damaged."),
                   Msg::tr("Restore it from a backup."));
        else if (exposed != files.end())
            report("keys", Check::Fault, Msg::tr("Other users can read %1.").arg(exposed->filePath()),
                   Msg::tr("Make it readable by you alone, and have the key revoked if they may have."));
        else if (member && member->revoked)
            report("keys", Check::Fault, Msg::tr("This identity's key has been revoked."),
                   Msg::tr("“deaddrop join” makes a new key for an owner to enrol."));
        else if (!session.projection().clearance().isProtected())
            report("keys", Check::Warning,
                   Msg::tr("This machine has not joined the project, so no signature counts here."),
                   Remedy::JoinProject);
        else if (!member)
            report("keys", Check::Warning,
                   Msg::tr("This identity is not a member, so what it writes counts as not signed."),
                   Remedy::RequestEnrolment);
        else
            report("keys", Check::Ok,
                   Msg::tr("The key of %1 is sound, and is a member's.").arg(qs(self.actor.name)));
    }

    void checkStore(Session &session)
    {
        constexpr qint64 LeastRoom = 100 << 20;
        const QString &folder = session.store().folder();
        const auto alarms = findAlarms(session);
        if (const auto written = writePrivateFile(folder + "/cache/probe", "probe"); !written)
            report("store", Check::Fault, written.error().message, written.error().hint);
        else if (std::ranges::count(alarms, "damaged-journal", &Alarm::kind) > 0)
            report("store", Check::Fault, Msg::tr("Part of the journal in %1 is damaged.").arg(folder),
                   Msg::tr("Sync, which brings back whatever was published, and check the disk."));
        else if (const auto alarm = std::ranges::find(alarms, true, &Alarm::isFault); alarm != alarms.end())
            report("store", Check::Warning, alarm->message, Remedy::Verify);
        else if (QStorageInfo(folder).bytesAvailable() < LeastRoom)
            report("store", Check::Warning, Msg::tr("The disk of %1 has less than 100 MiB free.").arg(folder),
                   Msg::tr("Make room, or writes will be refused."));
        else
            report("store", Check::Ok, Msg::tr("%1 is whole and writable.").arg(folder));
    }

    /// Other machines' signed times are the only outside clock that can be had without asking a server.
    void checkClock(Session &session)
    {
        constexpr std::int64_t Slack = 600'000;
        const Projection &projection = session.projection();
        for (const Member *member : projection.roster().members()) {
            for (const Record *tip : member->revoked ? Records() : projection.ledger().tipsOf(member->key)) {
                if (tip->time > session.now() + Slack)
                    return report(
                        "clock", Check::Warning,
                        Msg::tr("%1 signed something at %2, which by this machine's clock is in the future.")
                            .arg(qs(member->name), isoTime(tip->time)),
                        Msg::tr("Set whichever clock is wrong. Nothing is lost, but claims may look stale or "
                                "last too long."));
            }
        }
        report("clock", Check::Ok, Msg::tr("No member's clock is ahead of this one."));
    }

private:
    std::vector<Check> m_checks;
};

} // namespace

std::vector<Check> diagnose(Session &session)
{
    Checkup checkup;
    checkup.checkGitProgram(!session.store().settings().remote.isFolder());
    checkup.checkRemote(session);
    if (const ApprovalsState approvals = sortApprovalsMail(session); !approvals.diagnosis().isEmpty())
        checkup.report("approvals", Check::Warning, approvals.diagnosis());
    else if (!approvals.remote.isEmpty())
        checkup.report("approvals", Check::Ok,
                       Msg::tr("Drafts and rejections go through %1.").arg(approvals.remote));
    checkup.checkKeys(session);
    if (const QString warning = unlockedKeyWarning(session); !warning.isEmpty())
        checkup.report("passphrase", Check::Warning, warning, Remedy::SetPassphrase);
    checkup.checkStore(session);
    checkup.checkClock(session);
    return checkup.checks();
}

std::vector<Check> diagnoseFailure(const Error &error)
{
    Checkup checkup;
    checkup.checkGitProgram(error.code == ErrorCode::GitMissing);
    checkup.report("project", Check::Fault, error.message, error.hint, error.remedy);
    return checkup.checks();
}

} // namespace dd
