#pragma once

#include "desktop/graph/graphvalues.h"
#include "graph/narrowing.h"

namespace dd {

/// The person's choices about which part of the graph to see, and the GraphFilter that they add up to.
class GraphNarrowing : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    /// These four are as in GraphFilter.
    Q_PROPERTY(QString repo MEMBER m_repo NOTIFY changed)
    Q_PROPERTY(QString goal MEMBER m_goal NOTIFY changed)
    Q_PROPERTY(QString agent MEMBER m_agent NOTIFY changed)
    Q_PROPERTY(QString state MEMBER m_state NOTIFY changed)
    /// What is ticked under Show: "finished", "unlinked", and the names of kinds of node and edge.
    Q_PROPERTY(QList<QString> shown READ shown NOTIFY changed)
    /// The title of the node whose neighbourhood is on show, if there is one.
    Q_PROPERTY(QString focusTitle READ focusTitle NOTIFY changed)
    /// Whether a picker or the focus leaves something out.
    Q_PROPERTY(bool narrows READ narrows NOTIFY changed)

public:
    GraphFilter filter() const;
    /// The node that the critical path must end in, if any.
    QString pathTarget() const { return m_goal.isEmpty() ? m_focus : m_goal; }
    QStringList shown() const { return m_shown; }
    QString focusTitle() const { return m_focusTitle; }
    bool narrows() const { return !(m_repo + m_goal + m_agent + m_state + m_focus).isEmpty(); }

    Q_INVOKABLE void toggleShown(const QString &name);
    Q_INVOKABLE void focusOn(const QString &id, const QString &title);
    Q_INVOKABLE void dropFocus() { focusOn({}, {}); }
    Q_INVOKABLE void toggleFold(const dd::NodeValue &node);
    /// Drops the focus, and shows finished and unlinked work.
    Q_INVOKABLE void widen();

Q_SIGNALS:
    void changed();

private:
    QString m_repo, m_goal, m_agent, m_state, m_focus, m_focusTitle;
    QStringList m_shown{"note", "goal", "commit", "mentions"};
    QStringList m_folded;
};

} // namespace dd
