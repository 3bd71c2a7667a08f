#pragma once

#include <QString>

#include <vector>

/// Finds characters that a reader cannot see and makes them visible, so that no text can hide from a person.
namespace dd {

/// A stretch of a QString, in UTF-16 units.
struct TextSpan {
    qsizetype start = 0;
    qsizetype length = 0;

    qsizetype end() const { return start + length; }
};

/// Whether a character has no shape of its own, other than a space, a tab or a line feed.
bool isDrawnBlank(char32_t c);

/// The runs of characters that a reader cannot see or that change how their neighbours are drawn:
/// controls, direction marks, zero-width and tag characters. Line feeds and tabs are not among them, nor
/// is a single joiner or variation selector where emoji and joining scripts need one.
std::vector<TextSpan> invisibleSpans(const QString &text);

/// Names each character of `run`, as in ‹U+202E›. Tag characters are spelled out as the text they hide.
QString spellInvisible(QStringView run);

/// `text` with every invisible run spelled out, which also makes it harmless on a terminal.
QString revealed(const QString &text);

} // namespace dd
