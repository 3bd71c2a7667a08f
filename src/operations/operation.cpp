#include "operations/operation.h"

#include "base/text.h"
#include "operations/groups.h"

namespace dd {

const Operations &allOperations()
{
    static const Operations all = [] {
        Operations joined;
        for (const auto group :
             {foundingOperations,  syncOperations,       issueWriteOperations, issueReadOperations,
              workOperations,      memoryOperations,     boardOperations,      structureOperations,
              goalOperations,      attachmentOperations, timelineOperations,   momentOperations,
              reportingOperations, importOperations,     graphOperations,      repoOperations,
              codeOperations,      sandboxOperations,    memberOperations,     relayOperations,
              historyOperations,   auditOperations,      keyOperations,        exposureOperations,
              traceOperations,     verifyOperations,     doctorOperations,     quarantineOperations})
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

namespace {

Result<> admit(Session &session, const Operation &operation, const QJsonObject &arguments)
{
    DD_CHECK(session.refresh());
    DD_CHECK(checkAccess(session, operation.run.access(), operation.name));
    return checkArguments(operation.params, arguments);
}

bool fitsExcerpt(Session &session, const Operation &operation, const Args &args)
{
    return session.index() && operation.fitsExcerpt && operation.fitsExcerpt(session, args);
}

} // namespace

Reply invoke(Session &session, const Operation &operation, const QJsonObject &arguments)
{
    DD_CHECK(admit(session, operation, arguments));
    const Args args(arguments);
    if (session.index() && !fitsExcerpt(session, operation, args))
        DD_CHECK(session.widen());
    return operation.run(session, args);
}

std::optional<Reply> invokeOnExcerpt(Session &session, const Operation &operation,
                                     const QJsonObject &arguments)
{
    const Args args(arguments);
    if (!admit(session, operation, arguments) || !fitsExcerpt(session, operation, args))
        return std::nullopt;
    return operation.run(session, args);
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
