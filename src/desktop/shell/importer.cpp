#include "desktop/shell/importer.h"

#include "desktop/binding/values.h"

namespace dd {

Importer::Importer()
{
    connect(this, &Importer::fileChanged, this, &Importer::refollow);
    connect(this, &Importer::fileChanged, this, &Importer::previewChanged);
}

void Importer::follow()
{
    if (m_file.isEmpty())
        return m_preview.pause();
    m_preview.follow(project(), [file = m_file](Session &session) {
        return importIssues(session, {.file = file, .preview = true});
    });
}

QString Importer::summary() const
{
    const Imported found = preview();
    if (found.format.isEmpty())
        return {};
    return tr("%1. New issues: %2. Links: %3. Deleted there, or here already: %4.")
        .arg(found.format)
        .arg(found.created)
        .arg(found.links)
        .arg(found.skipped);
}

QList<ImportSample> Importer::samples() const
{
    return valuesOf<ImportSample>(preview().samples);
}

void Importer::importFile()
{
    m_importing->run(
        project(), [file = m_file](Session &session) { return importIssues(session, {.file = file}); },
        [this](const Imported &imported) {
            Q_EMIT project()->notice(tr("Imported %n issue(s).", "", imported.created));
        });
}

} // namespace dd
