#include "desktop/exposure/exposurezones.h"

namespace dd {

void ExposureZones::follow()
{
    if (!isActive())
        return m_shown.pause();
    m_shown.follow(project(), [](Session &session) {
        return Shown{showExposure(session), AsOwner::check(session).has_value()};
    });
}

void ExposureZones::update()
{
    std::vector<ParticipantValue> behind, atGate, outside;
    for (const Exposure::Participant &who : m_shown->map.participants) {
        auto &zone = who.role == Role::Gatekeeper ? behind : isPerson(who.role) ? atGate : outside;
        zone.push_back({who, m_shown->isOwner || who.isYou});
    }
    m_gatekeepers->show(behind);
    m_people->show(atGate);
    m_sandboxed->show(outside);
    Q_EMIT changed();
}

QString ExposureZones::unlockedKey() const
{
    const auto &all = m_shown->map.warnings;
    const auto found = std::ranges::find_if(
        all, [](const Exposure::Warning &one) { return one.kind == QString("unlocked-key"); });
    return found == all.end() ? QString() : found->message;
}

QStringList ExposureZones::warnings() const
{
    QStringList messages;
    for (const Exposure::Warning &warning : m_shown->map.warnings)
        messages << warning.message;
    return messages;
}

void ExposureZones::declare(const QString &key, bool privateData, bool wayOut)
{
    const DeclareExposure request{privateData, wayOut, key.toStdString()};
    m_declaring->run(project(), [request](Session &session) { return declareExposure(session, request); });
}

} // namespace dd
