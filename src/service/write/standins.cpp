#include "service/write/standins.h"

namespace dd {

std::vector<StandIn> standInsFor(const Projection &projection, const HashSet<Digest> &erased,
                                 const std::map<Digest, std::string> &texts, const Actor &self)
{
    const Order &order = projection.shared().order();
    // Machines that have not synced yet will name the last event.
    HashSet<std::string_view> needed{order.edge()};
    for (const Event *event : projection.log().events()) {
        if (!erased.contains(event->digest()))
            needed.insert(event->parent);
    }
    // The nearest ancestor that stays, for each event that leaves no stand-in.
    HashMap<std::string_view, std::string_view> bypassed;
    std::vector<StandIn> standIns;
    for (const Event *event : order.sequence()) {
        if (!erased.contains(event->digest()))
            continue;
        const std::string_view parent = valueOr(bypassed, event->parent, event->parent);
        if (const auto text = texts.find(event->digest()); text != texts.end()) {
            Event reworded = *event;
            reworded.text = text->second;
            standIns.push_back(
                {event, formatEvent(event->id, parent, event->action, payloadOf(reworded)), true});
        } else if (needed.contains(event->id)) {
            standIns.push_back(
                {event, formatEvent(event->id, parent, Action::CreateContributor,
                                    JsonWriter().text("id", self.id).text("name", self.name))});
        } else {
            bypassed[event->id] = parent;
        }
    }
    return standIns;
}

} // namespace dd
