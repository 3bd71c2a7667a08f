#include "service/operation/operation.h"

#include "base/text.h"
#include "service/operation/catalogue.h"
#include "service/session/session.h"

namespace dd {

namespace {

Result<> checkAccess(const Session &session, const Operation &operation)
{
    const auto refuse = [&](const QString &message, Remedy remedy = Remedy::None) {
        return fail(ErrorCode::NotAllowed, message.arg(QLatin1String(operation.name)), remedy);
    };
    if (session.isGated())
        return operation.admitsGatekeeper() ? Result<>() : refuse(Msg::tr("A gatekeeper may not use “%1”."));
    if (operation.access == Access::Gatekeeper)
        return refuse(Msg::tr("Only a gatekeeper may use “%1”."));
    if (operation.access < Access::Auditor)
        return {};
    if (!session.projection().clearance().isProtected()) {
        return refuse(Msg::tr("“%1” needs a protected project whose root this machine has confirmed."),
                      Remedy::JoinProject);
    }
    const Role role = session.role();
    if (operation.access == Access::Auditor && role != Role::Auditor)
        return refuse(Msg::tr("Only an auditor may use “%1”."));
    if (operation.access == Access::Person && !isPerson(role))
        return refuse(Msg::tr("Only an owner or an approver may use “%1”."));
    if (operation.access == Access::Owner && role != Role::Owner)
        return refuse(Msg::tr("Only an owner may use “%1”."));
    return {};
}

bool hasType(const QJsonValue &value, Param::Type type)
{
    switch (type) {
    case Param::Flag: return value.isBool();
    case Param::Number: return value.toInteger(-1) >= 0;
    case Param::Issues:
    case Param::Words: {
        const QJsonArray items = value.toArray();
        return value.isArray() &&
               std::all_of(items.begin(), items.end(), [](const auto &item) { return item.isString(); });
    }
    default: return value.isString();
    }
}

QString typeWanted(Param::Type type)
{
    switch (type) {
    case Param::Flag: return Msg::tr("“%1” must be true or false.");
    case Param::Number: return Msg::tr("“%1” must be a whole number, 0 or more.");
    case Param::Issues:
    case Param::Words: return Msg::tr("“%1” must be a list of texts.");
    default: return Msg::tr("“%1” must be text.");
    }
}

} // namespace

std::optional<std::string> Args::optionalText(const char *name) const
{
    return has(name) ? std::optional(text(name)) : std::nullopt;
}

Args Args::with(const char *name, const QJsonValue &value) const
{
    Args changed = *this;
    changed.m_values[QLatin1String(name)] = value;
    return changed;
}

std::vector<std::string> Args::words(const char *name) const
{
    std::vector<std::string> all;
    for (const auto &item : value(name).toArray())
        all.push_back(item.toString().toStdString());
    return all;
}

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

Result<> checkArguments(std::span<const Param> params, const QJsonObject &arguments)
{
    const auto misuse = [](const QString &message) { return fail(ErrorCode::Usage, message); };
    for (const QString &name : arguments.keys()) {
        if (std::ranges::none_of(params,
                                 [&](const Param &param) { return name == QLatin1String(param.name); }))
            return misuse(Msg::tr("There is no argument “%1”.").arg(shortened(name, 40)));
    }
    for (const Param &param : params) {
        const QLatin1String name(param.name);
        const QJsonValue value = arguments[name];
        if (value.isUndefined() || value.isNull()) {
            if (param.isRequired())
                return misuse(Msg::tr("“%1” is required.").arg(name));
        } else if (!hasType(value, param.type)) {
            return misuse(typeWanted(param.type).arg(name));
        } else if (const QStringList choices = QString(param.choices).split(u'|');
                   param.choices && !choices.contains(value.toString())) {
            return misuse(Msg::tr("“%1” must be one of: %2.").arg(name, choices.join(", ")));
        }
    }
    return {};
}

namespace {

Result<> admit(Session &session, const Operation &operation, const QJsonObject &arguments)
{
    DD_CHECK(session.refresh());
    DD_CHECK(checkAccess(session, operation));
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
