#include "desktop/agents/sandboxform.h"

#include <QRegularExpression>

namespace dd {

SandboxForm::SandboxForm()
{
    connect(this, &SandboxForm::requestChanged, this, &SandboxForm::refollow);
}

void SandboxForm::follow()
{
    if (isAsking())
        m_kit.follow(project(), [wanted = request()](Session &session) { return makeKit(session, wanted); });
    else
        m_kit.pause();
    Q_EMIT changed();
}

MakeKit SandboxForm::request() const
{
    static const QRegularExpression separator("[\\s,]+", QRegularExpression::UseUnicodePropertiesOption);
    MakeKit wanted{.name = m_name.toStdString(),
                   .pushTo = m_pushTo.split(separator, Qt::SkipEmptyParts),
                   .readFrom = m_readFrom.split(separator, Qt::SkipEmptyParts)};
    if (!m_url.trimmed().isEmpty())
        wanted.url = m_url.trimmed();
    return wanted;
}

void SandboxForm::save(const QString &folder)
{
    MakeKit wanted = request();
    wanted.folder = folder;
    m_saving->run(
        project(), [wanted](Session &session) { return makeKit(session, wanted); },
        [this](const Kit &kit) { Q_EMIT saved(kit.folder); });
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
