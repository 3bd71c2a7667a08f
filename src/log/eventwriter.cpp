#include "log/eventwriter.h"

#include <utility>

namespace dd {

void EventWriter::add(Action action, const JsonWriter &payload)
{
    std::string id = m_ids.eventAfter(m_edge);
    const std::string parent = m_edge.empty() ? "null" : JsonWriter::quoted(m_edge);
    m_lines.push_back(JsonWriter()
                          .number("v", 1)
                          .raw("id", '[' + JsonWriter::quoted(id) + ',' + parent + ']')
                          .raw(specOf(action).name, payload.str())
                          .str());
    m_edge = std::move(id);
}

std::vector<std::string> EventWriter::take()
{
    return std::exchange(m_lines, {});
}

} // namespace dd
