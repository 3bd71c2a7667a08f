#include "log/eventwriter.h"

#include <utility>

namespace dd {

void EventWriter::add(Action action, const JsonWriter &payload)
{
    std::string id = m_ids.eventAfter(m_edge);
    m_lines.push_back(formatEvent(id, m_edge, action, payload));
    m_edge = std::move(id);
}

std::vector<std::string> EventWriter::take()
{
    return std::exchange(m_lines, {});
}

std::string formatEvent(std::string_view id, std::string_view parent, Action action,
                        const JsonWriter &payload)
{
    const std::string ids =
        '[' + JsonWriter::quoted(id) + ',' + (parent.empty() ? "null" : JsonWriter::quoted(parent)) + ']';
    return JsonWriter().number("v", 1).raw("id", ids).raw(specOf(action).name, payload.str()).str();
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
