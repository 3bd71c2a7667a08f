#include "desktop/inbox/straykeys.h"

namespace dd {

namespace {

/// Under load, X11 does not always mark a repeat as one.
constexpr int HeldMs = 150;
constexpr int TypingMs = 1500;

} // namespace

bool StrayKeys::notePress(const QString &key, bool isRepeat)
{
    const bool isHeld = isRepeat || (key == m_last && !m_held.hasExpired());
    const bool wasTyping = !m_typing.hasExpired();
    noteRelease(key);
    const QString letter = QString(key).remove("Shift+");
    if (letter.size() != 1 && letter != "Space")
        return false;
    const bool moves = letter == "Space" || QStringLiteral("JK").contains(letter);
    if (wasTyping || (!moves && letter.front().isLetter() && !QStringLiteral("ABCEHLQRVX").contains(letter)))
        m_typing.setRemainingTime(TypingMs);
    return wasTyping || (isHeld && !moves);
}

void StrayKeys::noteRelease(const QString &key)
{
    m_last = key;
    m_held.setRemainingTime(HeldMs);
}

} // namespace dd
