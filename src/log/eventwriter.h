#pragma once

#include "base/jsonwriter.h"
#include "log/action.h"
#include "log/ids.h"

#include <vector>

namespace dd {

/// Turns payloads into a chain of lines that continues the log from `edge`, as Epiq would write them.
class EventWriter
{
public:
    EventWriter(IdSource &ids, std::string_view edge) : m_ids(ids), m_edge(edge) {}

    void add(Action action, const JsonWriter &payload);
    std::string freshId() const { return m_ids.fresh(); }
    /// The lines added since the last call.
    std::vector<std::string> take();

private:
    IdSource &m_ids;
    std::string m_edge;
    std::vector<std::string> m_lines;
};

} // namespace dd
