#pragma once

#include "desktop/binding/write.h"
#include "desktop/graph/graphvalues.h"
#include "desktop/shell/navigatedcontroller.h"

namespace dd {

/// What a click or a drag in the graph does, and what is offered for the chosen node or edge.
class GraphActions : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::NodeValue node MEMBER m_node NOTIFY choiceChanged)
    Q_PROPERTY(dd::EdgeValue edge MEMBER m_edge NOTIFY choiceChanged)
    Q_PROPERTY(bool canLink READ canLink NOTIFY offersChanged)
    Q_PROPERTY(bool canRemoveLink READ canRemoveLink NOTIFY offersChanged)
    /// How much unfinished work the chosen node blocks, directly or not. It is 0 in the past.
    Q_PROPERTY(int holdsUp READ holdsUp NOTIFY offersChanged)

public:
    GraphActions();

    bool canLink() const { return isEditable() && m_node.isLinkable(); }
    bool canRemoveLink() const;
    int holdsUp() const { return hasImpact() ? *m_holdsUp : 0; }

    /// Shows a commit's code, or an issue's panel. Other nodes have nothing to open.
    Q_INVOKABLE void open(const dd::NodeValue &node);
    /// Answers a drag between two cards: puts an issue in a goal, emits `linkWanted`, or says why not.
    Q_INVOKABLE void join(const dd::NodeValue &from, const dd::NodeValue &to);
    /// Emits `linkWanted` for the chosen node.
    Q_INVOKABLE void link();
    Q_INVOKABLE void removeLink();

Q_SIGNALS:
    void choiceChanged();
    void offersChanged();
    /// Asks for the link dialog. `to` is empty if the person has yet to find it.
    void linkWanted(const QString &from, const QString &fromTitle, const QString &to, const QString &toTitle);

protected:
    void attach() override;
    void follow() override;

private:
    bool isEditable() const { return navigation() && navigation()->isEditable(); }
    bool hasImpact() const { return isActive() && isEditable() && !m_node.id.isEmpty() && m_node.isWork(); }

    NodeValue m_node;
    EdgeValue m_edge;
    Live<int> m_holdsUp{[this] { Q_EMIT offersChanged(); }};
    Write *m_joining = new Write(this, {.announcesErrors = true, .undoable = true});
    Write *m_unlinking = new Write(this, {.announcesErrors = true, .undoable = true});
};

} // namespace dd
