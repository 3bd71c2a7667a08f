#include "desktop/agents/sandboxform.h"

#include "desktop/binding/values.h"

#include <QRegularExpression>

namespace dd {

SandboxForm::SandboxForm()
{
    connect(this, &SandboxForm::requestChanged, this, &SandboxForm::refollow);
}

void SandboxForm::follow()
{
    MakeKit wanted = request();
    wanted.isPreview = true;
    if (isAsking())
        m_kit.follow(project(), [wanted](Session &session) { return makeKit(session, wanted); });
    else
        m_kit.pause();
    Q_EMIT changed();
}

MakeKit SandboxForm::request() const
{
    static const QRegularExpression separator("[\\s,]+", QRegularExpression::UseUnicodePropertiesOption);
    MakeKit wanted{.name = m_name.toStdString(),
                   .pushTo = m_pushTo.split(separator, Qt::SkipEmptyParts),
                   .readFrom = m_readFrom.split(separator, Qt::SkipEmptyParts),
                   .role = roleNamed(m_role.toStdString()),
                   .client = m_client,
                   .engine = m_client.isEmpty() ? QString() : m_engine};
    if (!m_url.trimmed().isEmpty())
        wanted.url = m_url.trimmed();
    return wanted;
}

QVariant SandboxForm::clients(bool forGatekeeper)
{
    QList<Choice> choices;
    for (const Client &client : allClients()) {
        if (client.canKeepGate || !forGatekeeper)
            choices << Choice{client.name, client.title};
    }
    if (!forGatekeeper)
        choices << Choice{{}, tr("Another, set up by hand")};
    return QVariant::fromValue(choices);
}

void SandboxForm::save(const QString &folder)
{
    MakeKit wanted = request();
    wanted.folder = folder;
    m_saving->run(
        project(), [wanted](Session &session) { return makeKit(session, wanted); },
        [this](const Kit &kit) {
            const QString where =
                kit.hasTicket ? tr("Saved in %1. Its file “ticket” is a secret.") : tr("Saved in %1.");
            Q_EMIT saved(QString(where.arg(kit.folder) + u' ' + kit.warning).trimmed());
        });
}

std::span<const KitFile> SandboxForm::files() const
{
    return isAsking() && m_kit.problem() == Problem() ? m_kit->files : std::span<const KitFile>();
}

QStringList SandboxForm::fileNames() const
{
    QStringList names;
    for (const KitFile &file : files())
        names << file.name;
    return names;
}

KitFile SandboxForm::shownFile() const
{
    const auto index = static_cast<std::size_t>(m_shown);
    return index < files().size() ? files()[index] : KitFile();
}

} // namespace dd
