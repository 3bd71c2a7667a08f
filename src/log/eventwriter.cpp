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

JsonWriter payloadOf(const Event &event)
{
    const ActionSpec &spec = event.spec();
    JsonWriter payload;
    for (const auto &[key, value] : {std::pair{spec.subjectKey, event.subject},
                                     {spec.otherKey, event.other},
                                     {spec.textKey, event.text}}) {
        if (!key.empty())
            payload.text(key, value);
    }
    if (!event.rankOrAuthor.empty())
        payload.text(spec.ranked ? "rank" : "author", event.rankOrAuthor);
    return payload;
}

} // namespace dd
