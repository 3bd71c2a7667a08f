#include "desktop/people/roles.h"

#include <QHash>

namespace dd {

QString Roles::title(const QString &role)
{
    const QHash<QString, QString> titles{{"agent", tr("Agent")},           {"auditor", tr("Auditor")},
                                         {"gatekeeper", tr("Gatekeeper")}, {"approver", tr("Approver")},
                                         {"owner", tr("Owner")},           {"revoked", tr("Revoked")}};
    return titles.value(role, tr("Not a member"));
}

QString Roles::meaning(const QString &role)
{
    const QHash<QString, QString> meanings{
        {"agent", tr("Reads everything and writes to the board. Nothing it writes reaches the gatekeeper "
                     "without approval.")},
        {"auditor", tr("Reads everything, and signs verdicts on relays for you to weigh.")},
        {"gatekeeper", tr("Reads only what a person has approved. What it writes waits on its machine until "
                          "a person approves it.")},
        {"approver",
         tr("For people only. Decides relays, and all that this key writes reaches the gatekeeper at once.")},
        {"owner", tr("For people only. As an approver, and also lets members in and sets the policy.")}};
    return meanings.value(role);
}

} // namespace dd
