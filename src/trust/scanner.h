#pragma once

#include "base/invisible.h"

#include <QStringList>

#include <cstdint>

/// The scanner, which points out suspicious parts of a text to the person who is asked to approve it.
namespace dd {

/// Something in a text that a person should look at before approving it. Advice only: nothing is cleared
/// or refused because of a finding, or of the lack of one.
struct Finding {
    enum Kind : std::uint8_t { Invisible, LookAlike, Link, Image, Markup, Blob, Instruction, Secret, Blanks };
    Kind kind = Invisible;
    TextSpan span;

    /// The kind's name in JSON, such as "look-alike".
    const char *name() const;
    QString message() const;
    /// Whether to show it as a warning. Plain links are common in honest text, so they are only pointed out.
    bool isAlarm() const { return kind != Link; }
    /// A part of the text that it marks, with anything that cannot be seen spelled out.
    QString spelled(QStringView part) const;
};

/// Scans a text, and returns the findings in order of position. It takes time in proportion to the text's
/// length.
std::vector<Finding> scanText(const QString &text);

/// For a gatekeeper's draft, in which blanks could carry data out as well.
std::vector<Finding> scanDraft(const QString &text);

/// Whether a reader could take one name for the other.
bool looksAlike(const QString &a, const QString &b);

} // namespace dd
