#include "board/fields.h"

#include "base/text.h"

#include <QDate>

#include <cmath>

namespace dd {

namespace {

constexpr std::array FieldNames{"priority", "due", "estimate", "target"};

Result<std::string> cleanPriority(const QString &typed)
{
    std::string priority = typed.toLower().toStdString();
    if (contains(Priorities, priority))
        return priority;
    return fail(ErrorCode::Usage, Msg::tr("“%1” is not a priority.").arg(shortened(typed, 40)),
                Msg::tr("Give urgent, high, normal, low or none."));
}

Result<std::string> cleanDate(const QString &typed)
{
    const QDate date = QDate::fromString(typed, Qt::ISODate);
    if (date.isValid() && date.toString(Qt::ISODate) == typed && date.year() >= 1970)
        return typed.toStdString();
    return fail(ErrorCode::Usage, Msg::tr("“%1” is not a date.").arg(shortened(typed, 40)),
                Msg::tr("Give a day that exists, in the form 2027-02-01, or none."));
}

Result<std::string> cleanEstimate(const QString &typed)
{
    constexpr double Largest = 9999;
    bool isNumber = false;
    const double amount = typed.toDouble(&isNumber);
    if (!isNumber || std::isnan(amount) || amount < 0 || (amount > 0 && amount < 0.01) || amount > Largest)
        return fail(ErrorCode::Usage, Msg::tr("“%1” is not an estimate.").arg(shortened(typed, 40)),
                    Msg::tr("Give a number up to %1, such as 3 or 0.5, or none.").arg(Largest));
    const double rounded = std::round(amount * 100) / 100;
    return rounded == 0 ? std::string() : QString::number(rounded).toStdString();
}

} // namespace

const char *nameOf(FieldName name)
{
    return FieldNames[static_cast<std::size_t>(name)];
}

std::optional<FieldName> fieldNamed(std::string_view name)
{
    const auto *found = std::ranges::find(FieldNames, name);
    return found == FieldNames.end() ? std::nullopt
                                     : std::optional(static_cast<FieldName>(found - FieldNames.begin()));
}

int rankOfPriority(std::string_view priority)
{
    return static_cast<int>(std::ranges::find(Priorities, priority.empty() ? "normal" : priority) -
                            Priorities.begin());
}

Result<std::string> cleanFieldValue(FieldName name, std::string_view typed)
{
    const QString text = qs(trimmed(typed));
    if (text.isEmpty() || sameIgnoringCase(trimmed(typed), "none"))
        return std::string();
    switch (name) {
    case FieldName::Priority: return cleanPriority(text);
    case FieldName::Estimate: return cleanEstimate(text);
    default: return cleanDate(text);
    }
}

void FieldIndex::set(std::span<const FieldValue> values)
{
    for (const FieldValue &field : values) {
        auto [entry, isNew] = m_byOwner.try_emplace(field.owner);
        if (isNew && m_base)
            entry.value() = m_base->of(field.owner);
        entry.value().values[static_cast<std::size_t>(field.name)] = field.value;
    }
}

const Fields &FieldIndex::of(std::string_view owner) const
{
    static const Fields none;
    const auto found = m_byOwner.empty() ? m_byOwner.end() : m_byOwner.find(std::string(owner));
    return found != m_byOwner.end() ? found->second : m_base ? m_base->of(owner) : none;
}

} // namespace dd
