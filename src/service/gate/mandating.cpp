#include "service/gate/mandating.h"

#include "base/text.h"
#include "reading/moment.h"
#include "reading/terms.h"
#include "service/alarms/alarms.h"
#include "service/gate/inbox.h"
#include "service/view/sharedreader.h"

namespace dd {

namespace {

Result<Nodes> ordersNamed(const SharedReader &reader, const std::vector<std::string> &refs)
{
    Nodes orders;
    for (const std::string &ref : refs) {
        const Node *order = findIssue(reader.terms().board(), ref).value_or(nullptr);
        DD_TRY(const Node *issue, order ? order : findIssue(reader.board(), ref));
        if (!order || !reader.isOrder(*order))
            return fail(ErrorCode::NotOrder,
                        Msg::tr("%1 is no order, so nothing was signed.").arg(qs(refOf(issue->id))),
                        Msg::tr("Adopt it first."));
        if (!contains(orders, order))
            orders.push_back(order);
    }
    return orders;
}

} // namespace

Result<std::int64_t> endOfMandate(const Session &session, const QString &until)
{
    DD_TRY(const std::int64_t end, parseDeadline(until.isEmpty() ? "1d" : until, session.now()));
    if (end <= session.now())
        return fail(ErrorCode::Usage, Msg::tr("%1 has passed, so nothing was signed.").arg(isoTime(end)),
                    Msg::tr("Give a later time, or a span such as 8h."));
    return end;
}

void writeMandate(Session &session, Transaction &transaction, const Reader &terms, const Nodes &orders,
                  std::int64_t until)
{
    std::vector<std::string> issues;
    std::vector<Digest> digests;
    for (const Node *order : orders) {
        issues.emplace_back(order->id);
        digests.push_back(Terms::of(terms, *order).digest());
    }
    std::vector<std::string> alarms;
    std::ranges::transform(findAlarms(session), std::back_inserter(alarms), &Alarm::id);
    transaction.record(RecordKind::Mandate, JsonWriter()
                                                .text("issue", issues.front())
                                                .texts("issues", issues)
                                                .digests("terms", digests)
                                                .number("until", until)
                                                .texts("alarms", alarms));
}

void writeStop(Transaction &transaction, const Mandate &mandate)
{
    transaction.recordLines(
        RecordKind::Mandate, {&mandate.record->digest(), 1}, {},
        JsonWriter().text("issue", mandate.issues.front()).texts("issues", mandate.issues));
}

void warnIfStalled(Session &session)
{
    const auto isStalled = [&] {
        const auto &mandates = session.projection().cleared().orders().mandates();
        return !mandates.empty() && stateOfPlan(session, mandates.back()) == PlanState::Stalled;
    };
    if (session.withEnough(isStalled))
        session.addCaveat(
            Msg::tr("No agent can start on this now. Check its assignees, its lane and what it waits for."));
}

Result<MandateChange> runOrders(AsPerson person, const std::vector<std::string> &refs, const QString &until)
{
    Session &session = person.session();
    MandateChange change;
    DD_TRY(change.until, endOfMandate(session, until));
    DD_TRY(auto transaction, Transaction::begin(session));
    const SharedReader reader(session);
    DD_TRY(const Nodes orders, ordersNamed(reader, refs));
    if (orders.empty())
        return fail(ErrorCode::Usage, Msg::tr("Name the orders to let run."));
    QStringList differing;
    for (const Node *order : orders) {
        change.issues << qs(refOf(order->id));
        if (isDone(reader.terms().board(), *order))
            return fail(ErrorCode::Closed,
                        Msg::tr("%1 is finished, so nothing was signed.").arg(change.issues.last()));
        if (const Node *shared = reader.board().node(order->id);
            shared && !proposalsOn(reader, *shared).isEmpty())
            differing << change.issues.last();
    }
    transaction.beginDecision();
    writeMandate(session, transaction, reader.terms(), orders, change.until);
    DD_CHECK(transaction.commit());
    warnIfStalled(session);
    if (!differing.isEmpty())
        session.addCaveat(
            Msg::tr("These run as they were given, without the changes that the board shows: %1.")
                .arg(differing.join(", ")));
    change.publication = publishDecision(session);
    return change;
}

Result<MandateChange> stopOrders(AsPerson person, const std::vector<std::string> &refs)
{
    Session &session = person.session();
    DD_TRY(auto transaction, Transaction::begin(session));
    DD_TRY(const Nodes orders, ordersNamed(SharedReader(session), refs));
    transaction.beginDecision();
    MandateChange change;
    std::vector<const Mandate *> stopped;
    for (const Node *order : orders) {
        const Mandate *mandate = session.projection().cleared().orders().of(order->id).mandate;
        if (!mandate || !mandate->lastsAt(session.now()) || contains(stopped, mandate))
            continue;
        writeStop(transaction, *stopped.emplace_back(mandate));
        for (const std::string &issue : mandate->issues)
            change.issues << qs(refOf(issue));
    }
    DD_CHECK(transaction.commit());
    if (stopped.empty())
        session.addCaveat(Msg::tr("None of these was running, so nothing was changed."));
    change.publication = publishDecision(session);
    return change;
}

} // namespace dd
