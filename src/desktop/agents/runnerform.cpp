#include "desktop/agents/runnerform.h"

#include "base/text.h"
#include "desktop/agents/installedprograms.h"
#include "service/repos/repolinks.h"

namespace dd {

void RunnerForm::follow()
{
    if (!isActive())
        return m_facts.pause();
    m_facts.follow(project(), [](Session &session) {
        const Remote &remote = session.store().settings().remote;
        Facts facts{
            .runners = listLocalRunners(session), .remote = remote.shown(), .isFolder = remote.isFolder()};
        for (const RepoLink &link : linkedRepos(session)) {
            if (link.kind == RepoLink::Connected && !link.refusal && Address::parse(link.url))
                facts.repositories << Choice{link.url, link.label};
        }
        for (const Member *member : session.projection().roster().members()) {
            facts.names << qs(member->name);
            if (member->activeRole() == Role::Gatekeeper && session.keyring().isGatekeeper(member->name))
                facts.gatekeeper = qs(member->name);
        }
        return facts;
    });
}

void RunnerForm::load(const MakeKit &kit)
{
    m_role = kit.role;
    m_name = qs(kit.name);
    m_client = kit.client;
    m_model = kit.model;
    m_modelUrl = kit.modelUrl;
    m_url = kit.url.value_or(QString());
    m_pushTo = kit.pushTo;
    m_readFrom = kit.readFrom;
    m_modelKey = m_gitToken = {};
    Q_EMIT changed();
}

void RunnerForm::begin(const QString &role)
{
    m_pendingRole = m_facts.isLoaded() ? QString() : role;
    MakeKit kit = m_facts->runners.empty() ? MakeKit() : m_facts->runners.back().kit;
    m_role = kit.role = roleNamed(role.toStdString());
    const QList<Choice> offered = clients();
    if (std::ranges::count(offered, kit.client, &Choice::id) == 0) {
        const auto installed = std::ranges::find_if(
            offered, [](const Choice &client) { return !findProgram(client.id).isEmpty(); });
        kit = {.url = kit.url,
               .role = m_role,
               .client = (installed == offered.end() ? offered.first() : *installed).id};
    }
    QString name = m_role == Role::Agent ? "builder" : role;
    for (int number = 2; m_facts->names.contains(name, Qt::CaseInsensitive); ++number)
        name = name.section(u'-', 0, 0) + u'-' + QString::number(number);
    kit.name = (m_role == Role::Gatekeeper && !m_facts->gatekeeper.isEmpty() ? m_facts->gatekeeper : name)
                   .toStdString();
    kit.pushTo = kit.readFrom = {};
    for (const Choice &repository : m_role == Role::Agent ? repositories() : QList<Choice>())
        kit.pushTo << repository.id;
    m_isNew = true;
    load(kit);
}

void RunnerForm::edit(const QString &name)
{
    for (const LocalRunner &runner : m_facts->runners) {
        if (qs(runner.kit.name) == name) {
            m_isNew = false;
            load(runner.kit);
        }
    }
}

void RunnerForm::allow(const QString &repository, const QString &access)
{
    m_pushTo.removeAll(repository);
    m_readFrom.removeAll(repository);
    if (access != "none")
        (access == "push" ? m_pushTo : m_readFrom) << repository;
    Q_EMIT changed();
}

QList<Choice> RunnerForm::clients() const
{
    QList<Choice> choices;
    for (const Client &client : allClients()) {
        if (client.canKeepGate || m_role != Role::Gatekeeper)
            choices << Choice{client.name, findProgram(client.name).isEmpty()
                                               ? tr("%1 (not installed)").arg(client.title)
                                               : client.title};
    }
    return choices;
}

QStringList RunnerForm::access() const
{
    QStringList words;
    for (const Choice &repository : repositories())
        words << (m_pushTo.contains(repository.id)     ? "push"
                  : m_readFrom.contains(repository.id) ? "read"
                                                       : "none");
    return words;
}

const LocalRunner *RunnerForm::sourceOf(QString LocalRunner::*secret) const
{
    const auto addressFor = [&](const QString &client, const QString &modelUrl, const QString &url) {
        const Client *known = clientNamed(client);
        return secret == &LocalRunner::gitToken        ? url.trimmed()
               : modelUrl.trimmed().isEmpty() && known ? known->modelUrl
                                                       : modelUrl.trimmed();
    };
    const LocalRunner *source = nullptr;
    for (const LocalRunner &other : m_facts->runners) {
        if (!(other.*secret).isEmpty() && (!source || qs(source->kit.name) != m_name) &&
            addressFor(other.kit.client, other.kit.modelUrl, other.kit.url.value_or(QString())) ==
                addressFor(m_client, m_modelUrl, m_url))
            source = &other;
    }
    return source;
}

QString RunnerForm::keyHint() const
{
    if (const LocalRunner *source = sourceOf(&LocalRunner::modelKey))
        return tr("Leave empty to use the one saved for %1").arg(qs(source->kit.name));
    return isKeyOptional() ? tr("Leave empty to use the client's own login")
                           : tr("An API key of the model's provider");
}

QString RunnerForm::tokenHint() const
{
    if (const LocalRunner *source = sourceOf(&LocalRunner::gitToken))
        return tr("Leave empty to use the one saved for %1").arg(qs(source->kit.name));
    return tr("For this project and its code");
}

LocalRunner RunnerForm::request() const
{
    const auto secretOf = [this](const QString &typed, QString LocalRunner::*secret) {
        const LocalRunner *source = sourceOf(secret);
        return typed.trimmed().isEmpty() && source ? source->*secret : typed.trimmed();
    };
    const bool isSandboxed = m_role != Role::Gatekeeper;
    LocalRunner runner{{.name = m_name.trimmed().toStdString(),
                        .pushTo = m_pushTo,
                        .readFrom = m_readFrom,
                        .role = m_role,
                        .client = m_client,
                        .model = m_model.trimmed(),
                        .modelUrl = m_modelUrl.trimmed()},
                       isSandboxed ? secretOf(m_gitToken, &LocalRunner::gitToken) : QString(),
                       secretOf(m_modelKey, &LocalRunner::modelKey)};
    if (needsUrl())
        runner.kit.url = m_url.trimmed();
    return runner;
}

QString RunnerForm::summary() const
{
    const Client *client = clientNamed(m_client);
    if (!client || m_role == Role::Gatekeeper)
        return tr("It runs on this machine with Deaddrop's tools and no others. It is started whenever you "
                  "have approved something for it, "
                  "and what it writes waits for you.");
    const auto model = Address::parse(m_modelUrl.trimmed().isEmpty() ? client->modelUrl : m_modelUrl);
    Grants grants{.modelHost = model.value_or(Address{.host = "…"}).host};
    for (const Choice &repository : repositories()) {
        if (m_pushTo.contains(repository.id) || m_readFrom.contains(repository.id))
            (m_pushTo.contains(repository.id) ? grants.pushTo : grants.readFrom) << repository.title;
    }
    return tr("It runs in sandbox-runtime, with your home folder and Deaddrop's keys hidden.") + u' ' +
           grants.words().join(u' ') + u' ' +
           tr("The key and the token are saved on this machine, unencrypted.");
}

Problem RunnerForm::obstacle() const
{
    const auto isNamesake = [this](const LocalRunner &other) {
        return sameIgnoringCase(other.kit.name, m_name.trimmed().toStdString());
    };
    if (m_isNew && std::ranges::any_of(m_facts->runners, isNamesake))
        return Problem({ErrorCode::NameTaken,
                        tr("%1 is set up on this machine already.").arg(m_name.trimmed()),
                        tr("Choose another name, or open its settings.")});
    if (m_role != Role::Gatekeeper && m_facts->isFolder)
        return Problem({.code = ErrorCode::BadUrl,
                        .message = tr("This project is in a folder, which a sandbox cannot reach."),
                        .remedy = Remedy::PutOnServer});
    if (const Result<> possible = requireSandboxRuntime(); m_role != Role::Gatekeeper && !possible)
        return Problem(possible.error());
    const QStringList missing = programsMissingFor(m_role, m_client);
    if (missing.isEmpty())
        return {};
    return Problem({ErrorCode::NoProgram, tr("These programs are not installed: %1.").arg(missing.join(", ")),
                    InstalledPrograms::adviceFor(missing)});
}

bool RunnerForm::isAcceptable() const
{
    const LocalRunner runner = request();
    return m_facts.isLoaded() && obstacle() == Problem() && !runner.kit.name.empty() &&
           (isKeyOptional() || !runner.modelKey.isEmpty()) &&
           (m_role == Role::Gatekeeper || !runner.gitToken.isEmpty());
}

void RunnerForm::save()
{
    m_saving->run(
        project(), [runner = request()](AsOwner owner) { return saveLocalRunner(owner, runner); },
        [this](const QString &name) {
            m_modelKey = m_gitToken = {};
            Q_EMIT changed();
            Q_EMIT saved(name);
        });
}

} // namespace dd
