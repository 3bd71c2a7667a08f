#pragma once

#include "service/session/session.h"

namespace dd {

/// Something on the branch, or on this machine, that a person should know about.
struct Alarm {
    /// The same for as long as the cause is.
    std::string id;
    QString kind;
    QString message;
    /// Lines that a quarantine would deal with it by.
    std::vector<Digest> lines;
    /// Whether it describes the present state, as opposed to something that happened and was repaired.
    bool isFault = true;
    /// The one step that mends it, if that is not a quarantine.
    Remedy remedy = Remedy::None;

    /// False for as long as it keeps the gatekeeper's view from moving on.
    bool isDismissible() const { return remedy != Remedy::WriteOff && kind != "upgrade-needed"; }
    bool operator==(const Alarm &) const = default;
};

/// Dismissed ones included. Of a kind with very many, the first few and then a count.
std::vector<Alarm> findAlarms(Session &session);
/// Those not dismissed on this machine.
std::vector<Alarm> openAlarms(Session &session);
/// The file and the line's number in it.
QString placeOf(const Line &line);

inline constexpr std::string_view DismissedNote = "private/dismissed";

inline constexpr const char *RivalAlarm = "rival-progress";
inline constexpr const char *RaceAlarm = "decided-at-once";

} // namespace dd
