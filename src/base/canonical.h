#pragma once

#include "base/invisible.h"

namespace dd {

/// The one spelling of a text that leaves nothing to hide data in: NFC, plain spaces and line feeds, no
/// blanks at the end of a line or of the text, and no invisible characters. A tab that indents becomes four
/// spaces.
QString canonicalText(const QString &text);

/// The blanks of a canonical text that an honest writer seldom needs, and that could spell something: several
/// spaces in a row, an odd or very deep indent, and several empty lines in a row.
std::vector<TextSpan> unusualBlanks(const QString &text);

} // namespace dd
