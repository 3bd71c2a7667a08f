#include "mcp/roletools.h"

#include "base/text.h"
#include "mcp/budget.h"
#include "mcp/tools.h"
#include "operations/args.h"
#include "service/agents/instructions.h"
#include "service/agents/next.h"
#include "service/agents/pacing.h"
#include "service/approvals/couriertimer.h"
#include "service/approvals/exchange.h"
#include "service/gatekeeper/connection.h"
#include "service/mandates/watching.h"
#include "service/project/excerpts.h"
#include "service/session/telling.h"
#include "service/sync/publishing.h"
#include "service/sync/synctimer.h"

#include <QDeadlineTimer>

namespace dd {

namespace {

using namespace std::chrono_literals;

class RoleTools : public ToolSet
{
public:
    explicit RoleTools(std::unique_ptr<Session> session) : m_session(std::move(session))
    {
        // A runner syncs for the command that it has started.
        if (!m_session->options().isUnderRunner)
            m_timer.emplace(m_session->store().folder(), m_session->checkout(), pace(),
                            Pace::UnlessBackingOff);
        if (m_session->isGated() && m_timer)
            m_courier.emplace(m_session->store().folder(), m_session->checkout());
        if (m_session->isGated())
            noteGatekeeperConnected(*m_session);
    }

    QJsonObject info() const override
    {
        return {{"name", "deaddrop"}, {"version", QCoreApplication::applicationVersion()}};
    }

    QString instructions() const override
    {
        return instructionsFor(role(), m_session->options().isUnderRunner);
    }

    QJsonArray list() const override
    {
        (void)m_session->refresh();
        QJsonArray tools;
        for (const Tool *tool : toolsFor(role()))
            tools << tool->definition();
        return tools;
    }

    Result<std::optional<QJsonObject>> call(const QString &name, const QJsonObject &arguments,
                                            std::chrono::milliseconds waited) override
    {
        if (m_timer)
            m_timer->setPace(pace());
        if (m_courier && m_nextSorting.hasExpired())
            idle();
        const auto tools = toolsFor(role());
        const auto tool =
            std::ranges::find_if(tools, [&](const Tool *candidate) { return name == candidate->name; });
        if (tool == tools.end())
            return unknownTool(name);
        if ((*tool)->effect == Tool::Waits)
            return wait(**tool, arguments, waited);
        if ((*tool)->effect == Tool::Takes)
            return takeOrder(**tool, arguments, waited);
        DD_TRY(auto result, (*tool)->call(*m_session, arguments));
        return result;
    }

    bool supersedes(const QString &name) const override { return name == "wait" || name == "next"; }
    std::function<void()> takeUndo() override { return std::exchange(m_undo, {}); }

    /// Progress and envelopes pass as the timers bring them, whether or not the gatekeeper is asking.
    void idle() override
    {
        if (!m_session->isGated() || !m_session->refresh())
            return;
        watchMandates(*m_session);
        if (m_courier && m_nextSorting.hasExpired()) {
            (void)sortApprovalsMail(*m_session);
            m_nextSorting.setRemainingTime(250ms);
        }
    }

    /// A sandbox may be thrown away with its agent, so what it wrote should not stay behind.
    void finish() override
    {
        m_timer.reset();
        m_courier.reset();
        if (!m_session->isGated() && !m_session->options().isUnderRunner &&
            m_session->store().journal().refresh() && !m_session->store().journal().unpublished().empty())
            (void)syncSession(*m_session);
        renewIndex(*m_session);
    }

private:
    Role role() const { return m_session->isGated() ? Role::Gatekeeper : m_session->role(); }

    std::optional<Error> syncFailure() const { return m_timer ? m_timer->failure() : std::nullopt; }
    Pace pace() const { return m_session->isGated() ? Pace::Steady : Pace::Sparing; }

    static Result<bool> hasExpired(const Tool &tool, const QJsonObject &arguments, const char *limit,
                                   int usual, std::chrono::milliseconds waited)
    {
        DD_TRY(const QJsonObject checked, checkArguments(tool.params(), arguments));
        return waited >=
               std::chrono::seconds(std::min<qint64>(checked[limit].toInteger(usual), LongestWaitSeconds));
    }

    bool canWaitForTimer(const Tool &tool, const QJsonObject &arguments) const
    {
        return !m_session->store().settings().remote.isFolder() &&
               !hasExpired(tool, arguments, "wait", 0, WaitThatOutlastsTheBeat).value_or(true);
    }

    /// For a call that is waiting, which `examined` belongs to.
    bool hasNews(std::uint64_t &examined, std::chrono::milliseconds waited)
    {
        Journal &journal = m_session->store().journal();
        return !journal.refresh() || std::exchange(examined, journal.size()) != journal.size() ||
               waited == 0ms;
    }

    Result<std::optional<QJsonObject>> takeOrder(const Tool &tool, const QJsonObject &arguments,
                                                 std::chrono::milliseconds waited)
    {
        DD_TRY(const bool expired, hasExpired(tool, arguments, "wait", 0, waited));
        // Leases run out with no new line.
        const bool looks = hasNews(m_examinedForOrders, waited) || m_nextLook.hasExpired();
        if (looks)
            m_nextLook.setRemainingTime(10s);
        if (m_session->isGated())
            return unknownTool(tool.name);
        // A call that can wait leaves the fetching to the timer, or a loop of them would add to its fetches.
        const bool asksRemote = waited == 0ms && !canWaitForTimer(tool, arguments);
        if (!asksRemote && (expired || !looks || !m_session->refresh() || !hasOrderOnOffer(*m_session) ||
                            Traffic(m_session->store()).isBackingOff())) {
            QJsonObject none{{"order", QJsonValue()}};
            if (const auto failure = syncFailure())
                none["warning"] = failure->text();
            return expired ? std::optional(structuredResult(none)) : std::nullopt;
        }
        DD_TRY(auto result, tool.call(*m_session, {}));
        const QJsonValue order = result.value("structuredContent")["order"];
        return order.isNull() && !expired ? std::nullopt : std::optional(result);
    }

    Result<std::optional<QJsonObject>> wait(const Tool &tool, const QJsonObject &arguments,
                                            std::chrono::milliseconds waited)
    {
        DD_TRY(const bool expired, hasExpired(tool, arguments, "timeout", DefaultWaitSeconds, waited));
        if (!hasNews(m_examined, waited) && !expired)
            return std::nullopt;
        DD_TRY(auto result, tool.call(*m_session, {{"timeout", 0}}));
        QJsonObject value = result["structuredContent"].toObject();
        if (!value.value("timedOut").toBool()) {
            m_undo = undoOfLastTelling(*m_session);
            return result;
        }
        if (!expired)
            return std::nullopt;
        if (const auto failure = syncFailure(); failure && !m_session->isGated())
            value["warning"] = failure->text();
        return structuredResult(value);
    }

    std::unique_ptr<Session> m_session;
    std::optional<SyncTimer> m_timer;
    std::optional<CourierTimer> m_courier;
    std::uint64_t m_examined = 0, m_examinedForOrders = 0;
    QDeadlineTimer m_nextLook, m_nextSorting;
    std::function<void()> m_undo;
};

} // namespace

Result<std::unique_ptr<ToolSet>> openRoleTools(SessionOptions options,
                                               const std::optional<Role> &requiredRole)
{
    if (options.as.isEmpty())
        options.as = "agent";
    options.refusePeople = true;
    options.syncsInBackground = true;
    options.startsFromExcerpt = true;
    DD_TRY(auto session, Session::open(options));
    // A key that was enrolled a moment ago has to learn its role before it is given tools.
    if (!session->isGated() && session->role() == Role::None &&
        session->projection().clearance().isProtected()) {
        (void)syncSession(*session);
        DD_CHECK(session->refresh());
    }
    if (requiredRole && session->role() != *requiredRole) {
        return fail(ErrorCode::WrongRole,
                    Msg::tr("“%1” does not have the role of %2 here, so the server will not start.")
                        .arg(options.as, qs(nameOf(*requiredRole))),
                    Msg::tr("Check --as and DEADDROP_HOME."));
    }
    return std::make_unique<RoleTools>(std::move(session));
}

} // namespace dd
