#include "desktop/board/issuebrowser.h"

namespace dd {

void IssueBrowser::selectAll()
{
    navigation()->select(allIssues());
}

void IssueBrowser::setCurrent(const QString &issue)
{
    if (std::exchange(m_current, issue) != issue)
        Q_EMIT currentChanged();
}

void IssueBrowser::stepTo(const QString &issue)
{
    setCurrent(issue);
    if (!navigation()->openIssue().isEmpty())
        navigation()->open(issue);
}

bool IssueBrowser::selectByClick(const QString &issue, int modifiers)
{
    const auto held = Qt::KeyboardModifiers::fromInt(modifiers);
    if (held.testFlag(Qt::ShiftModifier))
        navigation()->select(
            issuesBetween(navigation()->selection().value(0, navigation()->openId()), issue));
    else if (held.testFlag(Qt::ControlModifier))
        navigation()->toggle(issue);
    else
        return false;
    return true;
}

} // namespace dd
