#pragma once

#include "models/openproject.h"

namespace dd::testing {

/// An open project that can be opened again as someone else, for testing what each role may do.
class TeamProject : public OpenProject
{
protected:
    /// A person on a new machine, whom the root has enrolled.
    User enrolPerson(const QString &name, const QString &role)
    {
        User person = world.machine();
        const QJsonValue key = person("join", {{"root", ada("invite")["root"]}})["key"];
        ada.sync();
        ada("member approve", {{"key", key}, {"role", role}, {"name", name}});
        ada.sync();
        person.sync();
        return person;
    }

    /// Opens that machine's clone instead. `navigation` does not follow.
    void openAs(const User &person)
    {
        workspace.setHome(person.home);
        workspace.open(person.clone);
        until([this] { return project() != nullptr && !workspace.isBusy(); });
    }

    QString keyOf(const QString &name) const
    {
        return rowWith(ada("member list"), "name", name)["key"].toString();
    }

    /// The role `shown` of each row whose role `flag` is true.
    static QStringList where(const ListModel *model, const char *flag, const char *shown)
    {
        const QStringList flags = rolesOf(model, flag), values = rolesOf(model, shown);
        QStringList found;
        for (qsizetype row = 0; row < flags.size(); ++row) {
            if (flags[row] == "true")
                found << values[row];
        }
        return found;
    }
};

} // namespace dd::testing
