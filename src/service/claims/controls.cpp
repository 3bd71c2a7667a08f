#include "service/claims/controls.h"

#include "base/text.h"

namespace dd {

namespace {

constexpr std::array<std::string_view, 3> ControlVerbs{"resume", "pause", "stop"};

} // namespace

std::string_view verbOf(Control::State state)
{
    return ControlVerbs.at(state);
}

Control::State controlStateOf(const Record &control)
{
    const FlatJson body = control.body();
    // A word that a later version has added is surely no leave to go on.
    return body.text("state") == verbOf(Control::Running)   ? Control::Running
           : body.text("state") == verbOf(Control::Stopped) ? Control::Stopped
                                                            : Control::Paused;
}

Control controlOn(const Projection &projection, std::string_view actor)
{
    Control latest;
    for (const Record *record : projection.ledger().ofKind(RecordKind::Control)) {
        if (!isPerson(projection.roster().powerOf(*record)) ||
            (latest.record && happensBefore(record, latest.record)))
            continue;
        const Control::State state = controlStateOf(*record);
        const FlatJson body = record->body();
        // Like a revocation, a halt holds even while something before it is withheld.
        if ((!body.has("actor") || body.text("actor") == actor) &&
            (state != Control::Running || record->state == Record::Complete))
            latest = {state, record};
    }
    return latest;
}

Control ownControl(Session &session)
{
    const Member *self = session.projection().roster().find(session.identity().key);
    if (self && isPerson(self->role))
        return {};
    return controlOn(session.projection(), self ? self->actor : session.identity().actor.id);
}

bool isConfirmed(const Projection &projection, const Control &control, std::string_view actor)
{
    return !control.record ||
           std::ranges::any_of(projection.ledger().ofKind(RecordKind::Confirm), [&](const Record *record) {
               const Member *author = contains(record->lines, control.record->digest())
                                          ? projection.roster().authorOf(*record)
                                          : nullptr;
               return author && author->actor == actor;
           });
}

Result<> requireRunning(Session &session)
{
    const Control control = ownControl(session);
    if (control.state == Control::Running)
        return {};
    const QString person = qs(session.projection().roster().find(control.record->key)->name);
    if (control.state == Control::Paused)
        return fail(ErrorCode::Paused,
                    Msg::tr("%1 has paused this agent, so it gets no new work.").arg(person),
                    Msg::tr("Finish what you hold, and wait to be resumed."));
    return fail(ErrorCode::Paused, Msg::tr("%1 has stopped this agent.").arg(person),
                Msg::tr("Do no more work until you are resumed."));
}

} // namespace dd
