#include "service/kits/sandboxplan.h"

#include "base/credentials.h"
#include "base/text.h"

#include <QRegularExpression>

namespace dd {

Result<Address> Address::parse(const QString &url)
{
    static const QRegularExpression form(
        R"(^((https?)://([A-Za-z0-9][A-Za-z0-9.-]*)(?::(\d{1,5}))?)((?:/(?!\.\.?(?:/|\z))[\w.~+@-]+)*)/?\z)");
    const auto match = form.match(url.trimmed());
    if (!match.hasMatch()) {
        return fail(
            ErrorCode::BadUrl,
            Msg::tr("A sandbox policy cannot be limited to “%1”.")
                .arg(shortened(withoutCredentials(url), 100)),
            Msg::tr("Give the repository's plain https address, with no user name, password or wildcard."));
    }
    const int usual = match.captured(2) == "https" ? 443 : 80;
    return Address{match.captured(1), match.captured(5), match.captured(2), match.captured(3).toLower(),
                   match.hasCaptured(4) ? match.captured(4).toInt() : usual};
}

std::vector<SandboxPlan::Repository> SandboxPlan::repositories() const
{
    std::vector<Repository> all = code;
    all.insert(all.begin(), workflow);
    return all;
}

QStringList SandboxPlan::places() const
{
    QStringList all;
    for (const Repository &repository : repositories())
        all << repository.address.url();
    return folder.isEmpty() ? all : all << folder;
}

QString SandboxPlan::tokenVariables() const
{
    QStringList variables;
    std::ranges::transform(tokens, std::back_inserter(variables), &Token::variable);
    return variables.join(u' ');
}

Grants grantsOf(const SandboxPlan &plan)
{
    Grants grants{.modelHost = plan.modelAddress.host, .isConfined = plan.engine != Engine::Container};
    for (const SandboxPlan::Repository &repository : plan.code)
        (repository.mayPush ? grants.pushTo : grants.readFrom)
            << repository.address.host + repository.address.path;
    return grants;
}

} // namespace dd
