#pragma once

#include "desktop/binding/write.h"
#include "desktop/shell/catalogue.h"

namespace dd {

/// What the forms of the goals view write: a new goal, or a change to the one that was chosen.
class GoalEditor : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::Catalogue *catalogue MEMBER m_catalogue NOTIFY catalogueChanged REQUIRED)
    /// These describe the goal as it was when it was chosen.
    Q_PROPERTY(QString name READ name NOTIFY chosen)
    Q_PROPERTY(QString description READ description NOTIFY chosen)
    Q_PROPERTY(QString target READ target NOTIFY chosen)
    Q_PROPERTY(dd::Write *saving READ saving CONSTANT)
    Q_PROPERTY(dd::Write *adding READ adding CONSTANT)
    Q_PROPERTY(dd::Write *removing READ removing CONSTANT)

public:
    using Controller::Controller;

    /// By its id. With none, `save` makes a new goal.
    Q_INVOKABLE void choose(const QString &goal);
    /// Only what was changed is written, so that saving a name does not adopt someone else's description.
    Q_INVOKABLE void save(const QString &name, const QString &description, const QString &target = {});
    Q_INVOKABLE void addIssue(const QString &issue);
    Q_INVOKABLE void remove();

    bool isNew() const { return m_goal.id.isEmpty(); }
    QString name() const { return m_goal.name; }
    QString description() const { return m_goal.description; }
    QString target() const { return m_goal.target; }
    Write *saving() const { return m_saving; }
    Write *adding() const { return m_adding; }
    Write *removing() const { return m_removing; }

Q_SIGNALS:
    void catalogueChanged();
    void chosen();

private:
    Catalogue *m_catalogue = nullptr;
    Goal m_goal;
    Write *m_saving = new Write(this, {.undoable = true});
    Write *m_adding = new Write(this, {.undoable = true});
    Write *m_removing = new Write(this, {.undoable = true});
};

} // namespace dd
