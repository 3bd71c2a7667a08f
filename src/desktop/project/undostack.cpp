#include "desktop/project/undostack.h"

namespace dd {

void UndoStack::addChange(const QStringList &hashes)
{
    if (!hashes.isEmpty())
        m_steps << Step{hashes};
}

void UndoStack::addDecisions(const std::vector<Decision> &decisions)
{
    for (const Decision &decision : decisions) {
        if (decision.kind == Decision::Withdrew)
            m_steps.removeIf([](const Step &step) { return !step.approval.isEmpty(); });
        // Rewording is a part of the approval beside it.
        if (decision.kind != Decision::Reworded)
            m_steps << Step{.approval = decision.canWithdraw ? decision.id : QString()};
    }
}

UndoStack::Step UndoStack::take()
{
    return m_steps.last().approval.isEmpty() ? m_steps.takeLast() : m_steps.last();
}

} // namespace dd
