#pragma once

#include "base/jsonwriter.h"
#include "log/action.h"
#include "log/event.h"
#include "log/ids.h"

#include <vector>

namespace dd {

/// Formats new events as lines, exactly as Epiq would write them. The first takes `edge`, the id of the log's
/// last event, as its parent, and each later one takes the one before it.
class EventWriter
{
public:
    EventWriter(IdSource &ids, std::string_view edge) : m_ids(ids), m_edge(edge) {}

    void add(Action action, const JsonWriter &payload);
    std::string freshId() const { return m_ids.fresh(); }
    /// Hands over the lines added since the last call.
    std::vector<std::string> take();

private:
    IdSource &m_ids;
    std::string m_edge;
    std::vector<std::string> m_lines;
};

/// One line of the log. An empty parent is `null`.
std::string formatEvent(std::string_view id, std::string_view parent, Action action,
                        const JsonWriter &payload);
/// The payload that an event with these fields has. It leaves out `extras`.
JsonWriter payloadOf(const Event &event);

} // namespace dd
