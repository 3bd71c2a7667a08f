#include "desktop/issue/ordereditor.h"

#include "base/invisible.h"
#include "service/gate/mandating.h"
#include "service/issues/submitting.h"

namespace dd {

QString OrderEditor::adoptedText() const
{
    QStringList parts;
    for (const Relay &relay : m_shown)
        parts << tr("From %1, on %2:").arg(relay.author, relay.issue) + u'\n' + relay.text();
    return revealed(parts.join("\n\n"));
}

QString OrderEditor::adoptedAlarms() const
{
    QStringList alarms;
    for (const Relay &relay : m_shown) {
        for (const ShownFinding &finding : relay.findings) {
            if (finding.isAlarm && !alarms.contains(finding.message))
                alarms << finding.message;
        }
    }
    return alarms.join("  ·  ");
}

void OrderEditor::previewAdoption()
{
    const std::vector refs{m_issue.toStdString()};
    m_previewing->run(
        project(), [refs](AsPerson person) { return dd::previewAdoption(person, refs); },
        [this, refs](const Adoption &adoption) {
            m_adoption = {refs, adoption.id};
            m_shown = adoption.shown;
            Q_EMIT previewed();
        });
}

void OrderEditor::adopt()
{
    m_write->run(project(), [request = m_adoption](AsPerson person) { return adoptIssues(person, request); });
}

void OrderEditor::letRun(const QString &until)
{
    m_write->run(project(), [id = m_issue.toStdString(), until](AsPerson person) {
        return runOrders(person, {id}, until);
    });
}

void OrderEditor::stop()
{
    m_stopping->run(project(),
                    [id = m_issue.toStdString()](AsPerson person) { return stopOrders(person, {id}); });
}

void OrderEditor::sendBack(const QString &text)
{
    const Intents changes{SendBack{m_issue.toStdString()},
                          AddComment{m_issue.toStdString(), text.toStdString()}};
    m_write->run(project(), [changes](Session &session) { return submit(session, changes); });
}

} // namespace dd
