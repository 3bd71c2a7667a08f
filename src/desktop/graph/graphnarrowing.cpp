#include "desktop/graph/graphnarrowing.h"

namespace dd {

GraphFilter GraphNarrowing::filter() const
{
    QStringList without{"note", "goal", "commit", "repository", "mentions"};
    without.removeIf([this](const QString &kind) { return m_shown.contains(kind); });
    return {.repo = m_repo,
            .goal = m_goal,
            .agent = m_agent,
            .state = m_state,
            .focus = m_focus,
            .without = without,
            .folded = m_folded,
            // What the person has asked for by name is shown, whatever is ticked.
            .finished = m_shown.contains("finished") || !m_focus.isEmpty(),
            .unlinked = m_shown.contains("unlinked") || !m_agent.isEmpty() || !m_state.isEmpty()};
}

void GraphNarrowing::toggleShown(const QString &name)
{
    if (!m_shown.removeOne(name))
        m_shown << name;
    Q_EMIT changed();
}

void GraphNarrowing::focusOn(const QString &id, const QString &title)
{
    m_focus = id;
    m_focusTitle = title;
    Q_EMIT changed();
}

void GraphNarrowing::toggleFold(const NodeValue &node)
{
    if (node.isFolded())
        m_folded.removeAll(node.id);
    else
        m_folded << node.id;
    Q_EMIT changed();
}

void GraphNarrowing::widen()
{
    m_shown << "finished"
            << "unlinked";
    m_shown.removeDuplicates();
    dropFocus();
}

} // namespace dd
