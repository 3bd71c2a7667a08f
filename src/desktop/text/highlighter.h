#pragma once

#include "base/job.h"
#include "highlight/protocol.h"

#include <QColor>
#include <QVariantMap>

#include <span>
#include <vector>

namespace dd {

struct SyntaxSpan {
    int start = 0, length = 0;
    SyntaxStyle style = SyntaxStyle::Plain;
};

/// By line. It may have fewer lines than its text, and the rest is then plain.
using Colouring = std::vector<std::vector<SyntaxSpan>>;

struct SourceText {
    /// A file's name, or a language's.
    QString name;
    QString text;
};

/// Runs the helper, and blocks. It never fails: a text on which the helper stalls or dies stays plain.
std::vector<Colouring> highlight(std::span<const SourceText> texts, const Job &job);

/// From `Theme.colours`.
QColor colourOf(SyntaxStyle style, const QVariantMap &colours);

} // namespace dd
