#pragma once

#include "service/alarms/alarms.h"

namespace dd {

/// Notices about drafts that two people decided at once, in different ways.
std::vector<Alarm> findRaces(Session &session);

/// Such a notice that only this machine has, since it is about an approval that never left it.
inline constexpr std::string_view OvertakenNote = "private/overtaken";
std::string noteOfOvertaking(std::string_view id, const QString &message);

} // namespace dd
