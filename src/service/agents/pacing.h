#pragma once

#include "service/session/session.h"
#include "store/traffic.h"

#include <chrono>

namespace dd {

/// A wait longer than this will see a fetch that is due anyway, so it need not start with one of its own.
inline constexpr std::chrono::seconds WaitThatOutlastsTheBeat{14};

/// The pace of the sync with which a wait of that length begins.
inline Pace firstPaceOfWait(const Session &session, std::chrono::seconds wait)
{
    if (wait.count() == 0 || session.store().settings().remote.isFolder())
        return Pace::AtOnce;
    // A loop of short waits is an idle agent too.
    return wait > WaitThatOutlastsTheBeat || Traffic(session.store()).hasPolledEnough()
               ? Pace::Sparing
               : Pace::UnlessBackingOff;
}

} // namespace dd
