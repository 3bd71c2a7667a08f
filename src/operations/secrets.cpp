#include "service/security/secrets.h"

#include "operations/groups.h"
#include "operations/json.h"

namespace dd {

namespace {

Reply replyWithSecrets(const Result<QStringList> &names)
{
    return names.map(
        [](const QStringList &all) { return QJsonValue(QJsonObject{{"secrets", toJson(all)}}); });
}

Reply runAddSecret(Session &session, const Args &args)
{
    return replyWithSecrets(addSecret(session, args.string("name"), args.string("value")));
}

Reply runListSecrets(Session &session, const Args & /*none*/)
{
    return replyWithSecrets(listSecrets(session));
}

Reply runRemoveSecret(Session &session, const Args &args)
{
    return replyWithSecrets(removeSecret(session, args.string("name")));
}

} // namespace

Operations secretOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param name{"name", Word, Required, "What to call it"};
    return {
        {"secret add",
         "Register a secret of this machine, typed or on standard input, so that no draft holding it can be "
         "approved",
         {name, {"value", Secret, RequiredOption, "The secret"}},
         runAddSecret},
        {"secret list", "List the names of the registered secrets", {}, runListSecrets},
        {"secret remove", "Forget a registered secret", {name}, runRemoveSecret},
    };
}

} // namespace dd
