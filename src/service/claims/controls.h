#pragma once

#include "service/session/session.h"

namespace dd {

/// A person's word on whether an agent may work.
struct Control {
    enum State : std::uint8_t {
        Running,
        /// It finishes its order, and takes no more.
        Paused,
        /// It ends its command now, and releases its order.
        Stopped,
    };

    State state = Running;
    /// Null if nobody has ever said.
    const Record *record = nullptr;
};

/// As a record spells it.
std::string_view verbOf(Control::State state);
Control::State controlStateOf(const Record &control);

/// The latest that names that Epiq actor, or everyone.
Control controlOn(const Projection &projection, std::string_view actor);
Control ownControl(Session &session);
/// Whether a runner with one of that actor's keys has said that it obeyed.
bool isConfirmed(const Projection &projection, const Control &control, std::string_view actor);

/// Fails, and says who said so, unless this identity may take new work.
Result<> requireRunning(Session &session);

} // namespace dd
