#pragma once

#include "base/invisible.h"

#include <QStringList>

#include <cstdint>

namespace dd {

/// Something in a text that a person should look at before approving it. Advice only: nothing is cleared
/// or refused because of a finding, or of the lack of one.
struct Finding {
    enum Kind : std::uint8_t { Invisible, LookAlike, Link, Image, Markup, Blob, Instruction, Secret };
    Kind kind = Invisible;
    TextSpan span;

    const char *name() const;
    QString message() const;
    /// Plain links are common in honest text, so they are pointed out without being an alarm.
    bool isAlarm() const { return kind != Link; }
};

/// In order of position. Takes time in proportion to the text's length.
std::vector<Finding> scanText(const QString &text);

/// Whether a reader could take one name for the other.
bool looksAlike(const QString &a, const QString &b);

} // namespace dd
