#pragma once

#include "service/gate/history.h"

#include <QStringList>

namespace dd {

/// What the person has done in this window, latest last, so that Undo never passes over a decision and takes
/// back an earlier change unasked.
class UndoStack
{
public:
    /// A change to the board, an approval, or with neither, a decision that Undo cannot take back.
    struct Step {
        QStringList hashes;
        QString approval;
    };

    void addChange(const QStringList &hashes);
    void addDecisions(const std::vector<Decision> &decisions);

    bool isEmpty() const { return m_steps.isEmpty(); }
    /// An approval stays until one is withdrawn.
    Step take();

private:
    QList<Step> m_steps;
};

} // namespace dd
