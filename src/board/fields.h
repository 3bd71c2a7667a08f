#pragma once

#include "base/hashmap.h"
#include "base/result.h"

#include <array>
#include <span>
#include <string>

namespace dd {

/// What Epiq has no place for: an issue's priority, due date and estimate, and a goal's target date.
enum class FieldName : std::uint8_t { Priority, Due, Estimate, Target };

const char *nameOf(FieldName name);
std::optional<FieldName> fieldNamed(std::string_view name);

/// Most pressing first.
inline constexpr std::array<std::string_view, 4> Priorities{"urgent", "high", "normal", "low"};
/// The place of a priority in that list. Having none counts as "normal".
int rankOfPriority(std::string_view priority);

/// Returns a typed value in its one stored form, such as "high", "2027-02-01" or "0.5". "none" gives the
/// empty text, which takes the value away.
Result<std::string> cleanFieldValue(FieldName name, std::string_view typed);

/// One field of one issue or goal, in its stored form.
struct FieldValue {
    std::string owner;
    FieldName name = FieldName::Priority;
    std::string value;
};

/// All the fields of an issue or a goal. Those that are not set are empty.
struct Fields {
    std::array<std::string, 4> values;

    const std::string &operator[](FieldName name) const { return values[static_cast<std::size_t>(name)]; }
};

/// The fields of a project's issues and goals, by id.
class FieldIndex
{
public:
    FieldIndex() = default;
    /// Starts as `base`, which must outlive it and which it leaves as it is.
    explicit FieldIndex(const FieldIndex *base) : m_base(base) {}

    /// Later ones overwrite earlier ones.
    void set(std::span<const FieldValue> values);
    const Fields &of(std::string_view owner) const;

private:
    const FieldIndex *m_base = nullptr;
    HashMap<std::string, Fields> m_byOwner;
};

} // namespace dd
