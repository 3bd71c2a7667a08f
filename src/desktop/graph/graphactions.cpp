#include "desktop/graph/graphactions.h"

#include "graph/questions.h"
#include "service/insight/projectgraph.h"
#include "service/issues/submitting.h"

namespace dd {

GraphActions::GraphActions()
{
    connect(this, &GraphActions::choiceChanged, this, &GraphActions::refollow);
}

void GraphActions::attach()
{
    connect(navigation(), &Navigation::atChanged, this, &GraphActions::refollow);
}

void GraphActions::follow()
{
    Q_EMIT offersChanged();
    if (!hasImpact())
        return m_holdsUp.pause();
    m_holdsUp.follow(project(), [id = m_node.id](Session &session) {
        return impactOf(buildProjectGraph(SharedReader(session)), id).map([](const GraphNodes &heldUp) {
            return static_cast<int>(heldUp.size());
        });
    });
}

bool GraphActions::canRemoveLink() const
{
    return isEditable() && m_edge.isLink() && (m_edge.from.ours || m_edge.to.ours);
}

void GraphActions::open(const NodeValue &node)
{
    if (node.kind == GraphNode::Commit)
        navigation()->review(node.id);
    else if (node.opensInPanel())
        navigation()->open(node.id);
}

void GraphActions::join(const NodeValue &from, const NodeValue &to)
{
    if (!isEditable()) {
        Q_EMIT project()->notice(tr("The past cannot be changed."));
    } else if (to.kind == GraphNode::Goal && to.ours && from.ours && from.isLinkable()) {
        m_joining->run(project(), [change = SetGoal{from.id.toStdString(), to.id.toStdString()}](
                                      Session &session) { return submit(session, change); });
    } else if (from.isLinkable() && to.isLinkable()) {
        Q_EMIT linkWanted(from.name(), from.title, to.name(), to.title);
    } else {
        Q_EMIT project()->notice(tr("Links join issues and notes."));
    }
}

void GraphActions::link()
{
    if (canLink())
        Q_EMIT linkWanted(m_node.name(), m_node.title, {}, {});
}

void GraphActions::removeLink()
{
    if (!canRemoveLink())
        return;
    const LinkIssue change{.issue = m_edge.from.name().toStdString(),
                           .kind = m_edge.kindName().toStdString(),
                           .target = m_edge.to.name().toStdString(),
                           .remove = true};
    m_unlinking->run(project(), [change](Session &session) { return submit(session, change); });
}

} // namespace dd
