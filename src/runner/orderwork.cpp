#include "runner/orderwork.h"

#include "base/text.h"
#include "operations/briefjson.h"
#include "runner/prompts.h"
#include "service/agents/controlling.h"
#include "service/agents/finishing.h"
#include "service/agents/holding.h"
#include "service/claims/results.h"

namespace dd {

Result<std::optional<Assignment>> OrderWork::take(const std::function<bool(std::string_view)> &isWanted)
{
    DD_TRY(NextOrder next, takeNextOrder(m_session, {{}, briefRequest({}, UsualBriefBudget), isWanted}));
    if (const QString warning = QString(next.warning + u' ' + m_session.takeCaveat()).trimmed();
        !warning.isEmpty())
        m_shift.say(warning);
    return std::move(next.assignment);
}

Result<Turn> OrderWork::takeTurn()
{
    const auto isWanted = [this](std::string_view issue) { return !m_givenUp.contains(issue); };
    if (!m_nextTry.hasExpired() || !hasOrderOnOffer(m_session, {.isWanted = isWanted}) ||
        Traffic(m_session.store()).isBackingOff())
        return Turn::NoWork;
    auto taken = take(isWanted);
    if (!taken && taken.error().code != ErrorCode::Cancelled) {
        m_shift.sayOnce(taken.error());
        m_nextTry.setRemainingTime(std::chrono::seconds(35));
    }
    if (!taken || !*taken)
        return Turn::NoWork;

    const std::string issue = (*taken)->order.id.toStdString();
    const std::int64_t round = m_session.projection().cleared().orders().of(issue).round;
    Usage usage;
    Result<Turn> turn = workOn(std::move(**taken), usage);
    if (!turn)
        (void)releaseOwnClaims(m_session, issue);
    else if (usage.starts > 0)
        DD_CHECK(recordUsage(m_session, issue, round, usage));
    return turn;
}

Result<bool> OrderWork::goesOn(const std::string &issue)
{
    if (m_shift.mustStop() || holdOn(m_session, issue) == Hold::Lost)
        return false;
    DD_CHECK(confirmControl(m_session));
    return keepLeaseAlive(m_session, issue).map([] { return true; });
}

Result<Turn> OrderWork::workOn(Assignment assignment, Usage &usage)
{
    const Issue order = assignment.order;
    const std::string issue = order.id.toStdString();
    const auto stillWanted = [&] { return goesOn(issue); };
    const QDeadlineTimer deadline = m_shift.newDeadline();
    m_shift.say(Msg::tr("Working on %1: %2").arg(order.ref, order.title));
    for (;;) {
        DD_TRY(Shift::Run run,
               m_shift.runCommand(promptFor(assignment, usage.starts), order.ref, deadline, stillWanted));
        usage += run.usage;
        if (run.end != Shift::Run::Exited || holdOn(m_session, issue) != Hold::Held ||
            usage.starts == Shift::MostStarts)
            return conclude(order, run, usage.starts);

        m_shift.say(Msg::tr("The command ended with status %1, and gave no result.").arg(run.status));
        DD_TRY(const bool isWanted, m_shift.backOff(usage.starts, stillWanted));
        if (!isWanted || deadline.hasExpired()) {
            run.end = isWanted ? Shift::Run::OutOfTime : Shift::Run::CalledOff;
            return conclude(order, run, usage.starts);
        }
        // Its terms may have changed, or a question been answered. Failing that, the last brief still serves.
        if (auto again = take([&](std::string_view other) { return other == issue; }); again && *again)
            assignment = std::move(**again);
    }
}

Result<Turn> OrderWork::conclude(const Issue &order, const Shift::Run &last, qint64 starts)
{
    const std::string issue = order.id.toStdString();
    const auto worked = [&](const QString &sentence) {
        m_shift.say(sentence.arg(order.ref));
        return Turn::Worked;
    };
    switch (holdOn(m_session, issue)) {
    case Hold::Finished: return worked(Msg::tr("%1 has a result."));
    case Hold::Asking: m_asked.insert(issue); return worked(Msg::tr("%1 waits for a person's answer."));
    case Hold::Released:
        m_givenUp.insert(issue);
        return worked(Msg::tr("The command gave %1 back, so this runner leaves it to others."));
    case Hold::Lost:
        DD_CHECK(releaseOwnClaims(m_session, issue));
        return worked(Msg::tr("%1 was closed or taken away, so the work on it was ended."));
    case Hold::Held: break;
    }
    if (last.end == Shift::Run::CalledOff || m_shift.mustStop()) {
        DD_CHECK(releaseOwnClaims(m_session, issue));
        return worked(Msg::tr("Stopped the work on %1, and gave it back."));
    }

    // Nothing that the command printed goes on the board: it may hold a secret.
    const QString note = last.end == Shift::Run::OutOfTime
                             ? Msg::tr("The runner ended the command at its time limit, with no result.")
                             : Msg::tr("The runner started the command %1 times, and it gave no result. It "
                                       "last ended with status %2.")
                                   .arg(starts)
                                   .arg(last.status);
    DD_CHECK(finishOrder(m_session, {issue, Progress::Failed, {}, note.toStdString()}));
    m_shift.say(Msg::tr("Reported %1 as failed.").arg(order.ref) + u' ' + note);
    return last.end == Shift::Run::OutOfTime ? Turn::Worked : Turn::Failed;
}

Result<> OrderWork::releaseAsked()
{
    for (const std::string &issue : m_asked)
        DD_CHECK(releaseOwnClaims(m_session, issue));
    return {};
}

} // namespace dd
