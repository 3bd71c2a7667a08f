#include "log/event.h"

#include "base/hashmap.h"
#include "base/text.h"
#include "log/jsondocument.h"

#include <cmath>

namespace dd {

namespace {

namespace dom = simdjson::dom;

/// Reads one line. As in JavaScript, the last of two equal keys counts.
class EventParser
{
public:
    EventParser(const Line &line, EventArena &arena) : m_event{line}, m_arena(arena) {}

    Event parse()
    {
        if (const auto object = parseObject(m_event.line.text))
            m_event.lineClass = readEnvelope(*object);
        return m_event;
    }

private:
    /// Text without escapes stands in the line as it is, so point there instead of copying.
    std::string_view keep(std::string_view value)
    {
        constexpr std::size_t Probe = 10;
        constexpr std::size_t Reach = 96;
        const std::string_view rest = m_event.line.text.substr(m_cursor);
        const auto at = rest.substr(0, Reach).find(value.substr(0, Probe));
        if (at == std::string_view::npos || rest.substr(at, value.size()) != value)
            return m_arena.texts.emplace_front(value);
        m_cursor += at + value.size();
        return rest.substr(at, value.size());
    }

    bool readText(dom::element value, std::string_view &field)
    {
        std::string_view text;
        const bool isText = value.get(text) == simdjson::SUCCESS;
        field = isText ? keep(text) : std::string_view();
        return isText;
    }

    bool readIds(dom::element value)
    {
        dom::array ids;
        if (value.get(ids) || ids.size() != 2)
            return false;
        const dom::element parent = ids.at(1).value_unsafe();
        readText(ids.at(0).value_unsafe(), m_event.id);
        readText(parent, m_event.parent);
        return !m_event.id.empty() && std::max(m_event.id.size(), m_event.parent.size()) <= LongestId &&
               (parent.is_null() || !m_event.parent.empty());
    }

    LineClass readEnvelope(dom::object object)
    {
        double version = 0;
        bool hasIds = false;
        int actions = 0;
        std::string_view name;
        dom::element payload;
        for (const auto [key, value] : object) {
            if (key == "v") {
                if (value.get(version))
                    version = 0;
            } else if (key == "id") {
                hasIds = readIds(value);
            } else if (key != "userId" && key != "userName") {
                actions += static_cast<int>(actions == 0 || key != name);
                name = key;
                payload = value;
            }
        }
        if (!hasIds || version < 1 || version != std::floor(version))
            return LineClass::Corrupt;
        if (actions == 1)
            m_event.action = actionNamed(name);
        if (version != 1)
            return LineClass::NewerVersion;
        if (actions != 1)
            return LineClass::InvalidPayload;
        if (m_event.action == Action::Unknown)
            return LineClass::UnknownAction;
        dom::object fields;
        const bool valid = !payload.get(fields) && readPayload(fields) && readExtras(fields);
        return valid ? LineClass::Readable : LineClass::InvalidPayload;
    }

    bool readPayload(dom::object fields)
    {
        const ActionSpec &spec = m_event.spec();
        bool hasText = spec.textKey.empty();
        bool hasRank = !spec.ranked;
        for (const auto [key, value] : fields) {
            if (key.empty())
                continue;
            if (key == spec.subjectKey)
                readText(value, m_event.subject);
            else if (key == spec.otherKey)
                readText(value, m_event.other);
            else if (key == spec.textKey)
                hasText = readText(value, m_event.text);
            else if (spec.ranked && key == "rank")
                hasRank = readText(value, m_event.rankOrAuthor);
            else if (!spec.ranked && key == "author")
                readText(value, m_event.rankOrAuthor);
        }
        return hasText && hasRank && std::max(m_event.subject.size(), m_event.other.size()) <= LongestId &&
               spec.subjectKey.empty() == m_event.subject.empty() &&
               spec.otherKey.empty() == m_event.other.empty();
    }

    /// Keeps the text members of `object`, and says whether all were text.
    bool keepExtras(dom::object object)
    {
        TextPairs &pairs = m_arena.pairs.emplace_front();
        m_event.extras = &pairs;
        bool allText = true;
        for (const auto [key, value] : object) {
            const auto name = keep(key);
            std::string_view text;
            double number = 0;
            if (readText(value, text)) {
                pairs.emplace_back(name, text);
                continue;
            }
            allText = false;
            if (key == "bytes" && !value.get(number))
                pairs.emplace_back(name, keep(simdjson::minify(value)));
        }
        return allText;
    }

    bool readExtras(dom::object fields)
    {
        constexpr std::size_t LongestRule = 64;
        dom::object ranks;
        switch (m_event.action) {
        case Action::Rebalance: return !fields["ranks"].get(ranks) && keepExtras(ranks);
        case Action::AddLaneRule:
        case Action::RemoveLaneRule: return !m_event.text.empty() && utf16Length(m_event.text) <= LongestRule;
        case Action::UnlinkEmail: return !m_event.text.empty();
        case Action::AddAttachment:
            keepExtras(fields);
            return fields["bytes"].is_number() && !m_event.extra("hash").value_or("").empty() &&
                   !m_event.extra("ext").value_or("").empty();
        case Action::ConnectRepo:
        case Action::EditRepo: keepExtras(fields); return true;
        default: return true;
        }
    }

    Event m_event;
    EventArena &m_arena;
    std::size_t m_cursor = 0;
};

} // namespace

std::optional<std::string_view> Event::extra(std::string_view key) const
{
    std::optional<std::string_view> found;
    if (extras) {
        for (const auto &[name, value] : *extras) {
            if (name == key)
                found = value;
        }
    }
    return found;
}

std::string_view Event::node() const
{
    if (spec().subject == EntityKind::Node)
        return subject;
    return spec().other == EntityKind::Node ? other : std::string_view();
}

std::size_t Event::slotKey() const
{
    const ActionSpec &s = spec();
    if (s.slot == Slot::None)
        return 0;
    const std::size_t kind = static_cast<std::size_t>(s.slot) * 8 + static_cast<std::size_t>(s.subject);
    const std::size_t pair =
        s.slot == Slot::Pair ? SeededHash()(other.empty() ? text : other) + static_cast<std::size_t>(s.other)
                             : 0;
    return SeededHash()(subject) + kind + pair * 0x9e3779b97f4a7c15U;
}

Event parseEvent(const Line &line, EventArena &arena)
{
    return EventParser(line, arena).parse();
}

} // namespace dd
