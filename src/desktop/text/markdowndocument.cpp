#include "desktop/text/markdowndocument.h"

#include "desktop/project/workspace.h"
#include "desktop/settings/preferences.h"
#include "desktop/text/format.h"

#include <QUrl>

namespace dd {

void MarkdownDocument::componentComplete()
{
    connect(this, &MarkdownDocument::styleChanged, this, &MarkdownDocument::render);
    connect(this, &MarkdownDocument::sourceChanged, this, [this] {
        m_code.clear();
        render();
        colourCode();
    });
    Q_EMIT sourceChanged();
}

void MarkdownDocument::render()
{
    static const QString mono = Preferences::monoFamily();
    QSet<QString> refs;
    for (const MentionValue &mention : std::as_const(m_mentions))
        refs << mention.ref;
    m_rendered = renderMarkdown(m_source, {m_colours, mono, refs, m_code});
    Q_EMIT rendered();
}

void MarkdownDocument::colourCode()
{
    if (std::ranges::all_of(m_rendered.code, [](const SourceText &block) { return block.name.isEmpty(); }))
        return;
    Worker &worker = Workspace::of(this)->sideWorker();
    worker.post(
        this,
        [blocks = m_rendered.code, job = worker.job()] {
            return job.cancelled() ? std::vector<Colouring>() : highlight(blocks, job);
        },
        [this, source = m_source](const std::vector<Colouring> &code) {
            if (source != m_source)
                return;
            m_code = code;
            render();
        });
}

QString MarkdownDocument::targetOf(const QString &href) const
{
    const QUrl url(href.startsWith("issue:") || href.isEmpty() ? QString()
                                                               : m_rendered.links.value(href.toInt()));
    const bool allowed = url.isValid() && QStringList{"http", "https", "mailto"}.contains(url.scheme());
    return allowed ? url.toString(QUrl::FullyEncoded | QUrl::RemoveUserInfo) : QString();
}

QString MarkdownDocument::previewOf(const QString &href) const
{
    for (const MentionValue &mention : m_mentions) {
        if (href == "issue:" + mention.ref)
            return Format::line(mention.title + " · " + mention.lane);
    }
    return targetOf(href);
}

} // namespace dd
