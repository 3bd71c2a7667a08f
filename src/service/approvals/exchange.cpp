#include "service/approvals/exchange.h"

#include "base/files.h"
#include "base/text.h"
#include "git/gitprogram.h"
#include "service/approvals/reach.h"
#include "service/approvals/receiving.h"
#include "service/approvals/sending.h"
#include "service/session/access.h"
#include "service/session/oneplace.h"
#include "store/approvalssettings.h"
#include "store/courier.h"

#include <QDateTime>

namespace dd {

namespace {

/// The last sorting, and all that it depended on. Each exchange renews it, for the sake of the host's
/// secrets.
struct SortedMail {
    std::tuple<QString, std::uint64_t, std::int64_t, QString, std::int64_t, bool> inputs;
    Received received;
};

bool takesPart(Session &session)
{
    return ApprovalsSettings::wasEverOn(session.store().folder()) &&
           (session.isGated() || isMachinesUser(session));
}

Result<Received> sortMail(Session &session, const ApprovalsSettings &settings, const Postbox &postbox)
{
    DD_CHECK(makePrivateFolder(postbox.folder()));
    QFile turn(postbox.folder() + "/sorting.lock");
    DD_CHECK(awaitLock(turn, session.options().job));
    const std::int64_t heard = Traffic(session.store()).lastHeard();
    DD_CHECK(session.widen());
    DD_CHECK(requireOutOfReach(session, settings.remote.value()));
    const std::vector<Correspondent> members = correspondentsOf(session);
    DD_TRY(Received received, readLetters(session, members, postbox, settings.machine));
    for (const Correspondent &member : members) {
        if (member.key)
            DD_CHECK(writeLetter(session, member, postbox, settings.machine, heard));
    }
    return received;
}

void carry(Session &session)
{
    Job job = session.options().job;
    job.gitIncludes =
        GitProgram::conditionalIncludes(session.checkout().gitDir, session.store().cacheFolder());
    // The postbox keeps a failure. A copy of the repository speaks for no project.
    if (isOwnRepository(session.store(), session.checkout()))
        (void)exchangeEnvelopes(session.store(), job, Pace::AtOnce);
}

ApprovalsState sortWithKey(Session &session)
{
    const ApprovalsState state = sortApprovalsMail(session);
    return state.needsKey() && session.signingKey() ? sortApprovalsMail(session) : state;
}

} // namespace

QString ApprovalsState::warning(std::int64_t since) const
{
    QStringList sentences;
    std::ranges::transform(problems, std::back_inserter(sentences), &Error::message);
    for (const Error &problem : problems)
        sentences << Error{.hint = problem.hint, .remedy = problem.remedy}.text().trimmed();
    sentences.removeAll(QString());
    sentences.removeDuplicates();
    if (foundRewritten >= since)
        sentences << Msg::tr("The approvals remote was rewritten, as found on %1 UTC. Each machine puts its "
                             "own envelope back, so nothing is lost. Check who can push there.")
                         .arg(isoTime(foundRewritten).left(16).replace(u'T', u' '));
    if (needsKey())
        sentences << Error{.message = Msg::tr(
                               "A gatekeeper has sent drafts, and reading them needs your passphrase."),
                           .remedy = Remedy::UnlockKey}
                         .text();
    return sentences.join(u' ');
}

QString ApprovalsState::diagnosis() const
{
    const QString unseen = Msg::tr("The machine of %1 has not been seen at this address. Set the same one "
                                   "there, and sync or start the gatekeeper.");
    return absent.isEmpty() ? warning() : QString(warning() + u' ' + unseen.arg(absent.join(", "))).trimmed();
}

ApprovalsState sortApprovalsMail(Session &session)
{
    if (!takesPart(session))
        return {};
    const Result<ApprovalsSettings> settings = ApprovalsSettings::load(session.store().folder());
    if (!settings || !settings->remote)
        return settings ? ApprovalsState() : ApprovalsState{.problems = {settings.error()}};
    const Postbox postbox(session.store().folder());
    const Delivery delivery = postbox.lastDelivery();
    const auto inputs = [&] {
        return std::tuple(settings->remote->url, session.store().journal().size(), delivery.began,
                          delivery.tip, Traffic(session.store()).lastHeard(), session.isKeyAtHand());
    };
    if (const auto before = inputs(); session.memo<SortedMail>().inputs != before) {
        const Result<Received> received = sortMail(session, *settings, postbox);
        session.memo<SortedMail>() = {before, received ? *received : Received{{received.error()}}};
    }
    const Received &received = session.memo<SortedMail>().received;
    ApprovalsState state{.remote = settings->remote->shown(),
                         .lastExchange = delivery.succeeded,
                         .problems = received.problems,
                         .foundRewritten =
                             delivery.foundRewritten > QDateTime::currentMSecsSinceEpoch() - DayMs
                                 ? delivery.foundRewritten
                                 : 0,
                         .unread = received.unread,
                         .absent = received.absent};
    if (delivery.failure)
        state.problems.insert(state.problems.begin(), *delivery.failure);
    return state;
}

ApprovalsState exchangeApprovals(Session &session)
{
    if (!sortApprovalsMail(session).remote.isEmpty())
        carry(session);
    return sortWithKey(session);
}

Result<SyncReport> syncWithApprovals(Session &session)
{
    const std::int64_t began = QDateTime::currentMSecsSinceEpoch();
    if (!takesPart(session))
        return syncSession(session);
    // Rejections go and come before an approval is pushed, and drafts go once revocations are known.
    (void)exchangeApprovals(session);
    Result<SyncReport> report = syncSession(session);
    ApprovalsState state = sortWithKey(session);
    const Postbox postbox(session.store().folder());
    if (!state.remote.isEmpty() && postbox.hasUnsent() && !postbox.lastDelivery().failure)
        state = exchangeApprovals(session);
    session.addCaveat(state.warning(began));
    return report;
}

Publication publishWithApprovals(Session &session)
{
    if (session.options().syncsInBackground)
        return {};
    const auto synced = syncWithApprovals(session);
    return synced ? Publication{true} : Publication{false, synced.error()};
}

} // namespace dd
