#include "desktop/security/quarantineform.h"

namespace dd {

QuarantineForm::QuarantineForm()
{
    connect(m_taking, &Write::finished, this, &QuarantineForm::taken);
}

void QuarantineForm::chooseLines(const QStringList &hashes)
{
    choose({.lines = utf8Of(hashes)});
}

void QuarantineForm::chooseAuthor(const QString &author, const QString &since)
{
    choose({.author = author.toStdString(), .since = since});
}

void QuarantineForm::choose(QuarantineLines request)
{
    m_request = std::move(request);
    m_request.preview = true;
    refollow();
    Q_EMIT changed();
    Q_EMIT chosen();
}

void QuarantineForm::follow()
{
    if (!isActive() || !m_request.preview)
        return m_preview.pause();
    m_preview.follow(project(), [request = m_request](AsPerson person) -> Result<Previewed> {
        DD_TRY(auto found, quarantineLines(person, request));
        return Previewed{request, found.lines, std::move(found.examples)};
    });
}

bool QuarantineForm::hasPreview() const
{
    return m_preview.isLoaded() && m_preview.problem() == Problem() && m_preview->request == m_request;
}

QString QuarantineForm::examples() const
{
    if (!hasPreview())
        return {};
    QStringList lines;
    for (const Quarantined::Example &example : m_preview->examples) {
        const QString text = example.text.isEmpty() ? QString() : ": " + example.text;
        lines << QString(example.issue + "  " + example.what + text).trimmed();
    }
    return lines.join(u'\n');
}

void QuarantineForm::take(const QString &reason)
{
    if (count() == 0)
        return;
    QuarantineLines request = m_request;
    request.preview = false;
    request.reason = reason.toStdString();
    m_taking->run(project(), [request](AsPerson person) { return quarantineLines(person, request); });
}

} // namespace dd
