#include "operations/operation.h"

#include "base/text.h"
#include "operations/groups.h"

namespace dd {

const Operations &allOperations()
{
    static const Operations all = [] {
        Operations joined;
        for (const auto group :
             {foundingOperations, syncOperations,       issueWriteOperations, issueReadOperations,
              orderOperations,    workOperations,       planOperations,       memoryOperations,
              boardOperations,    structureOperations,  goalOperations,       attachmentOperations,
              timelineOperations, momentOperations,     reportingOperations,  exportOperations,
              importOperations,   graphOperations,      repoOperations,       codeOperations,
              sandboxOperations,  memberOperations,     ticketOperations,     relayOperations,
              responseOperations, historyOperations,    approvalsOperations,  auditOperations,
              keyOperations,      exposureOperations,   traceOperations,      verifyOperations,
              doctorOperations,   quarantineOperations, secretOperations,     unpublishedOperations})
            std::ranges::move(group(), std::back_inserter(joined));
        return joined;
    }();
    return all;
}

const Operation *findOperation(std::string_view name)
{
    const auto found =
        std::ranges::find_if(allOperations(), [name](const Operation &o) { return o.name == name; });
    return found == allOperations().end() ? nullptr : &*found;
}

Reply invoke(Session &session, const Operation &operation, const QJsonObject &arguments)
{
    DD_CHECK(session.refresh());
    DD_CHECK(checkAccess(session, operation.run.access(), operation.name));
    DD_TRY(const QJsonObject checked, checkArguments(operation.params, arguments));
    const Args args(checked);
    if (session.index() && !operation.fitsExcerpt)
        DD_CHECK(session.widen());
    Reply reply = session.withEnough([&] { return operation.run(session, args); });
    if (auto shortfall = session.takeShortfall())
        return tl::unexpected(std::move(*shortfall));
    if (const QString caveat = session.takeCaveat(); reply && reply->isObject() && !caveat.isEmpty()) {
        QJsonObject warned = reply->toObject();
        warned["warning"] = QString(warned["warning"].toString() + u' ' + caveat).trimmed();
        return warned;
    }
    return reply;
}

Reply invoke(Session &session, std::string_view name, const QJsonObject &arguments)
{
    const Operation *operation = findOperation(name);
    if (!operation)
        return fail(ErrorCode::Usage, Msg::tr("There is no operation “%1”.").arg(qs(name)));
    return invoke(session, *operation, arguments);
}

QJsonObject errorJson(const Error &error)
{
    return {{"code", nameOf(error.code)}, {"message", error.text()}};
}

} // namespace dd
