#pragma once

#include "base/job.h"
#include "highlight/protocol.h"

#include <QColor>
#include <QVariantMap>

#include <span>
#include <vector>

/// Syntax highlighting for diffs and code blocks, done by the `deaddrop-highlight` helper program.
namespace dd {

/// A stretch of one line that gets one style.
struct SyntaxSpan {
    int start = 0, length = 0;
    SyntaxStyle style = SyntaxStyle::Plain;
};

/// The spans of each line of a text. It may have fewer lines than the text, and the rest is then plain.
using Colouring = std::vector<std::vector<SyntaxSpan>>;

/// A text to highlight.
struct SourceText {
    /// A file's name or a language's, which chooses the grammar.
    QString name;
    QString text;
};

/// Highlights each text, and blocks. It never fails: if the helper stalls or dies on a text, the rest of that
/// text stays plain.
std::vector<Colouring> highlight(std::span<const SourceText> texts, const Job &job);

/// Looks up a style's colour in `colours`, which is QML's `Theme.colours`.
QColor colourOf(SyntaxStyle style, const QVariantMap &colours);

} // namespace dd
