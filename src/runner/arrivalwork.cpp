#include "runner/arrivalwork.h"

#include "operations/operation.h"
#include "runner/prompts.h"
#include "service/session/telling.h"

namespace dd {

namespace {

struct News {
    /// The latest. A model that needs the rest has tools to read the board with.
    QJsonArray arrivals;
    qsizetype leftOut = 0;
    std::vector<std::function<void()>> tellings;
};

/// It asks through the operation, so that a gatekeeper's runner reads what its tools would, and no more.
Result<News> peek(Session &session)
{
    constexpr qsizetype MostArrivals = 40;
    News news;
    std::vector<std::function<void()>> undoings;
    Reply reply;
    while ((reply = invoke(session, "wait", {{"timeout", 0}})) && !(*reply)["timedOut"].toBool()) {
        for (const auto &arrival : (*reply)["arrived"].toArray())
            news.arrivals << arrival;
        undoings.push_back(undoOfLastTelling(session));
        news.tellings.push_back(redoOfLastTelling(session));
    }
    for (const auto &undo : undoings)
        undo();
    for (; news.arrivals.size() > MostArrivals; ++news.leftOut)
        news.arrivals.removeFirst();
    return reply.map([&](const QJsonValue &) { return std::move(news); });
}

} // namespace

Result<Turn> takeArrivals(Shift &shift)
{
    Session &session = shift.session();
    DD_TRY(const News news, ownControl(session).state == Control::Running ? peek(session) : News());
    if (news.arrivals.isEmpty())
        return Turn::NoWork;

    shift.say(Msg::tr("Starting the command. New items for it: %1.").arg(news.arrivals.size()));
    const auto goesOn = [&]() -> Result<bool> { return !shift.mustStop(); };
    const QString prompt = promptFor(session.role(), news.arrivals, news.leftOut);
    Usage usage;
    for (bool isWanted = true; isWanted;) {
        DD_TRY(const Shift::Run run, shift.runCommand(prompt, {}, shift.newDeadline(), goesOn));
        usage += run.usage;
        if (run.end == Shift::Run::CalledOff)
            break;
        if (run.end == Shift::Run::Exited && run.status == 0) {
            for (const auto &tell : news.tellings)
                tell();
            shift.say(Msg::tr("The command is done: %1.").arg(usage.words()));
            return Turn::Worked;
        }
        shift.say(run.end == Shift::Run::OutOfTime
                      ? Msg::tr("The command was ended at its time limit.")
                      : Msg::tr("The command ended with status %1.").arg(run.status));
        if (usage.starts == Shift::MostStarts)
            return fail(ErrorCode::CommandFailing,
                        Msg::tr("The command has failed %1 times, so the runner ends.").arg(usage.starts),
                        Msg::tr("Its output says why. What had arrived is kept for the next start."));
        DD_TRY(isWanted, shift.backOff(usage.starts, goesOn));
    }
    shift.say(Msg::tr("Stopped the command. What had arrived is kept for its next start."));
    return Turn::Worked;
}

} // namespace dd
