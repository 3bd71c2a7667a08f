#pragma once

#include "service/session/session.h"
#include "trust/clearedreader.h"

namespace dd {

/// What a machine does about mandates by itself. It only ever writes private notes.

/// Ends on this machine each mandate that an alarm has arisen under and, if a gatekeeper lives here, admits
/// the progress that the others let through. It runs after every sync, and before a gatekeeper is answered. A
/// failure is not reported, since the gatekeeper must not learn of it: nothing passes, and the next call
/// tries again.
void watchMandates(Session &session);

/// The message of the alarm that has ended a mandate on this machine, if one has. A gatekeeper is not told.
std::optional<QString> alarmThatEnded(const Session &session, const Mandate &mandate);
/// The same for each one that would otherwise last, by its hash. A gatekeeper's machine tells approvers' of
/// these.
QJsonObject mandatesEndedHere(const Session &session);
Result<> noteEndedElsewhere(Session &session, const QJsonObject &alarmsByMandate);
/// Whether it is neither stopped, ended by an alarm, nor out of time.
bool isRunning(const Session &session, const Mandate &mandate);

} // namespace dd
