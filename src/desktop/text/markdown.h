#pragma once

#include "desktop/text/highlighter.h"

#include <QSet>

#include <optional>

/// Renders untrusted Markdown as rich text that is safe to show.
namespace dd {

/// The colours, font and links with which to render Markdown.
struct MarkdownStyle {
    /// From `Theme.colours`.
    QVariantMap colours;
    QString monoFamily;
    /// The issue refs that become links where the text mentions them.
    QSet<QString> refs;
    /// The highlighting of each code block, in order. Empty until it has been worked out.
    std::vector<Colouring> code;
};

/// The rich text, with the links' addresses and the code blocks that were found in it.
struct RenderedMarkdown {
    /// Rich text for Qt. Every character of the source is escaped, and no tag in it can load anything. A
    /// link's `href` is never an address: it is "issue:REF" or an index into `links`.
    QString html;
    QStringList links;
    std::vector<SourceText> code;
};

/// Renders GitHub's dialect of Markdown. HTML shows as plain text, an image as a link, and invisible
/// characters are spelled out.
RenderedMarkdown renderMarkdown(const QString &source, const MarkdownStyle &style);

/// The words of a text on one line, without its markup.
QString gistOfMarkdown(const QString &source);

/// A text that someone is to approve: formatted, with all that formatting leaves out of it.
struct WholeText {
    QString html;
    /// Such as where links lead, and surplus cells of a table.
    QStringList leftOut;
};

/// Nothing if the text is too long, too deeply nested or too wide to be sure that all of it shows, or if it
/// would read differently.
std::optional<WholeText> renderWhole(const QString &source, const MarkdownStyle &style);

} // namespace dd
