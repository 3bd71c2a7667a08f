#include "log/flatjson.h"

#include "log/jsondocument.h"

namespace dd {

bool FlatJson::read(std::string_view json)
{
    m_members.clear();
    m_items.clear();
    const auto object = parseObject(json);
    if (!object)
        return false;
    for (const auto [key, value] : *object) {
        Member member{.key = key, .first = m_items.size()};
        simdjson::dom::array list;
        if (value.is_string()) {
            member.text = value.get_string().value_unsafe();
        } else if (value.is_int64()) {
            member.number = value.get_int64().value_unsafe();
        } else if (value.is_bool()) {
            member.number = value.get_bool().value_unsafe() ? 1 : 0;
        } else if (!value.get(list)) {
            for (const auto item : list)
                m_items.push_back(item.is_string() ? item.get_string().value_unsafe() : std::string_view());
            member.count = m_items.size() - member.first;
        }
        m_members.push_back(member);
    }
    return true;
}

const FlatJson::Member *FlatJson::find(std::string_view key) const
{
    for (std::size_t i = m_members.size(); i-- > 0;) {
        if (m_members[i].key == key)
            return &m_members[i];
    }
    return nullptr;
}

std::string_view FlatJson::text(std::string_view key) const
{
    const Member *member = find(key);
    return member ? member->text : std::string_view();
}

std::int64_t FlatJson::number(std::string_view key) const
{
    const Member *member = find(key);
    return member ? member->number : 0;
}

std::span<const std::string_view> FlatJson::texts(std::string_view key) const
{
    const Member *member = find(key);
    return std::span(m_items).subspan(member ? member->first : 0, member ? member->count : 0);
}

std::string reserialised(std::string_view json)
{
    const auto object = parseObject(json);
    return object ? simdjson::minify(*object) : std::string(json);
}

} // namespace dd
