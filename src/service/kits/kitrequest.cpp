#include "service/kits/kitrequest.h"

#include "base/text.h"
#include "platform/programs.h"
#include "platform/system.h"
#include "service/approvals/reach.h"
#include "service/session/home.h"

#include <QDir>
#include <QRegularExpression>

namespace dd {

namespace {

Result<> requirePlainName(const QString &name, const char *form)
{
    if (!QRegularExpression(QRegularExpression::anchoredPattern(form)).match(name).hasMatch())
        return fail(
            ErrorCode::Usage,
            Msg::tr("“%1” cannot be the name of a variable, a provider or a model.").arg(shortened(name, 60)),
            Msg::tr("These are plain names, such as GITHUB_TOKEN, acme-git and sonnet."));
    return {};
}

constexpr const char *VariableForm = R"([A-Za-z_][A-Za-z0-9_]*)";
constexpr const char *ModelForm = R"((\w[\w.:/@\[\]-]*)?)";

/// With links resolved as far as it exists, which is how a sandbox's rules must name it.
QString realPath(const QString &path)
{
    return platform::realPath(QDir(path).absolutePath());
}

/// A client on the host cannot start what is inside a Flatpak, so such a kit has a copy.
QString programOfGatekeeper(const MakeKit &request)
{
    if (!platform::isInFlatpak())
        return platform::ownProgram();
    return request.folder ? realPath(*request.folder) + "/program/deaddrop" : QStringLiteral("deaddrop");
}

Result<> addRepositories(SandboxPlan &plan, const MakeKit &request)
{
    for (const QString &url : request.pushTo + request.readFrom) {
        DD_TRY(const Address address, Address::parse(url));
        const std::vector<SandboxPlan::Repository> known = plan.repositories();
        if (address.path.isEmpty())
            return fail(ErrorCode::BadUrl, Msg::tr("“%1” is a host, and no repository.").arg(address.url()));
        if (std::ranges::any_of(known,
                                [&](const auto &other) { return other.address.url() == address.url(); }))
            continue;
        QString base = address.path.section(u'/', -1);
        base.chop(base.endsWith(".git") && base != ".git" ? 4 : 0);
        QString folder = base;
        for (int number = 2; std::ranges::count(known, folder, &SandboxPlan::Repository::folder) > 0;
             ++number)
            folder = base + u'-' + QString::number(number);
        plan.code.push_back({address, request.pushTo.contains(url), folder});
    }
    return {};
}

Result<> addTokens(SandboxPlan &plan, const MakeKit &request)
{
    DD_CHECK(requirePlainName(request.tokenVariable, VariableForm));
    plan.tokens.push_back({plan.workflow.address, request.tokenVariable});
    for (const QString &pair : request.otherTokens) {
        const QString host = pair.section(u'=', 0, 0).toLower();
        const QString variable = pair.section(u'=', 1);
        const auto repository = std::ranges::find_if(plan.code, [&](const auto &code) {
            return (code.address.host == host || code.address.hostAndPort() == host) &&
                   code.address.origin != plan.workflow.address.origin;
        });
        // What follows may be the token itself, by mistake, so it is not repeated.
        if (repository == plan.code.end() || !requirePlainName(variable, VariableForm))
            return fail(ErrorCode::Usage, Msg::tr("--token takes HOST=VARIABLE, for the host of a code "
                                                  "repository that is not the workflow's."));
        if (std::ranges::count(plan.tokens, variable, &SandboxPlan::Token::variable) > 0)
            return fail(ErrorCode::Usage,
                        Msg::tr("A token goes only to its own host, so %1 cannot serve two.").arg(variable));
        plan.tokens.push_back({repository->address, variable});
    }
    return {};
}

/// Without the /v1 that some clients want and others add.
Result<Address> modelAddressOf(const Client &client, const MakeKit &request)
{
    DD_CHECK(requirePlainName(request.model, ModelForm));
    auto address = Address::parse(request.modelUrl.isEmpty() ? client.modelUrl : request.modelUrl);
    if (!address)
        return fail(ErrorCode::BadUrl,
                    Msg::tr("The model's address must be a plain one, such as %1.").arg(client.modelUrl));
    address->path.chop(address->path.endsWith("/v1") ? 3 : 0);
    return address;
}

const Client &clientOf(const MakeKit &request)
{
    const Client *client = clientNamed(request.client);
    return client ? *client : allClients().front();
}

} // namespace

QString localKitsFolder(const Session &session)
{
    return realPath(Home(session.options().home).path()) + "-kits";
}

Result<SandboxPlan> planSandbox(Session &session, const MakeKit &request)
{
    const auto root = session.keyring().pinnedRoot();
    if (!root)
        return fail(ErrorCode::NoRoot, Msg::tr("This machine has not joined the project."), Remedy::PinRoot);
    const StoreSettings &settings = session.store().settings();
    if (!request.url && settings.remote.isFolder())
        return fail(
            ErrorCode::BadUrl,
            Msg::tr("This project is in a folder, and a sandbox needs an https address to reach it by."),
            Remedy::PutOnServer);

    DD_TRY(const auto name, cleanName(request.name));
    DD_CHECK(requirePlainName(request.provider, R"([\w.-]*)"));
    SandboxPlan plan{.name = qs(name),
                     .role = request.role,
                     .root = qs(fingerprintOf(*root)),
                     .projectFile = qs(settings.project.bytes()),
                     .provider = request.provider};
    DD_TRY(plan.workflow.address, Address::parse(request.url.value_or(settings.remote.shown())));
    plan.workflow.mayPush = true;
    DD_CHECK(addRepositories(plan, request));
    DD_CHECK(requireApprovalsNotAmong(session, plan.places()));
    DD_CHECK(addTokens(plan, request));
    if (request.client.isEmpty() && request.engine.isEmpty())
        return plan;

    plan.client = &clientOf(request);
    plan.engine = engineNamed(request.engine);
    if (plan.engine == Engine::SandboxRuntime)
        DD_CHECK(requireSandboxRuntime());
    plan.model = request.model;
    if (plan.client == clientNamed("opencode") && !plan.model.isEmpty() &&
        !plan.model.startsWith("anthropic/"))
        return fail(
            ErrorCode::Usage,
            Msg::tr(
                "A kit gives opencode Anthropic's provider only, so its model begins with “anthropic/”."));
    DD_TRY(plan.modelAddress, modelAddressOf(*plan.client, request));
    plan.folder = realPath(request.folder.value_or("/path/to/kit"));
    DD_CHECK(requireApprovalsNotAmong(session, {plan.folder}));
    const Checkout &clone = session.checkout();
    plan.hidden = {realPath(QDir::homePath()), realPath(Home(session.options().home).path()),
                   localKitsFolder(session), clone.workTree.isEmpty() ? clone.gitDir : clone.workTree};
    plan.hidden.removeAll("/");
    return plan;
}

Result<GatekeeperPlan> planGatekeeper(Session &session, const MakeKit &request)
{
    DD_TRY(const auto name, cleanName(request.name));
    const Client &client = clientOf(request);
    if (!client.canKeepGate)
        return fail(ErrorCode::Usage,
                    Msg::tr("%1 cannot be a gatekeeper, because its own tools cannot all be turned off.")
                        .arg(client.title),
                    Msg::tr("Use Claude Code, Gemini CLI or opencode."));
    DD_TRY(const Address model, modelAddressOf(client, request));
    return GatekeeperPlan{qs(name),
                          &client,
                          request.model,
                          request.modelUrl.isEmpty() ? QString() : model.url(),
                          session.checkout().itself().url,
                          Home(session.options().home).path(),
                          programOfGatekeeper(request)};
}

} // namespace dd
