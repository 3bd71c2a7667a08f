#pragma once

#include "desktop/binding/values.h"

namespace dd {

/// The role that a form will give or ask for, out of those that it offers. QML gets roles by their names.
class RoleChoice : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A form has one")
    Q_PROPERTY(QList<dd::Choice> offered READ offered NOTIFY offeredChanged)
    Q_PROPERTY(QString current READ current NOTIFY changed)
    /// Whether the chosen role may decide relays, and so must not go to an agent.
    Q_PROPERTY(bool isForPeople READ isForPeople NOTIFY changed)

public:
    explicit RoleChoice(QObject *parent) : QObject(parent) {}

    void offer(std::vector<Role> roles, Role first);
    /// Does nothing unless that role is on offer.
    Q_INVOKABLE void pick(const QString &name);

    Role role() const { return m_role; }
    QList<Choice> offered() const;
    QString current() const { return qs(nameOf(m_role)); }
    bool isForPeople() const { return isPerson(m_role); }

Q_SIGNALS:
    void offeredChanged();
    void changed();

private:
    std::vector<Role> m_offered;
    Role m_role = Role::Agent;
};

} // namespace dd
