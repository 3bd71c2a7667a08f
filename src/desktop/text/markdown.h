#pragma once

#include "desktop/text/highlighter.h"

#include <QSet>

namespace dd {

struct MarkdownStyle {
    /// From `Theme.colours`.
    QVariantMap colours;
    QString monoFamily;
    /// The refs that become links.
    QSet<QString> refs;
    /// For the code blocks, in order, once they are known.
    std::vector<Colouring> code;
};

struct RenderedMarkdown {
    /// Rich text for Qt. Every character of the source is escaped, no tag in it can load anything, and a
    /// link's `href` is only ever "issue:REF" or its place in `links`.
    QString html;
    QStringList links;
    std::vector<SourceText> code;
};

/// GitHub's dialect. HTML shows as the text that it is, an image as a link, and invisible characters spelled
/// out.
RenderedMarkdown renderMarkdown(const QString &source, const MarkdownStyle &style);

} // namespace dd
