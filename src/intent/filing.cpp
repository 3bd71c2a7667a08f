#include "intent/filing.h"

#include "board/criteria.h"

namespace dd {

void addFieldChanges(Intents &intents, const std::string &issue, const TypedFields &fields)
{
    for (const auto &[name, value] : {std::pair{FieldName::Priority, fields.priority},
                                      {FieldName::Due, fields.due},
                                      {FieldName::Estimate, fields.estimate}}) {
        if (value)
            intents.emplace_back(SetField{issue, name, *value});
    }
}

Intents intentsOf(Filing filing)
{
    if (filing.issue.issue.empty())
        filing.issue.issue = placeholderFor(0);
    if (!filing.criteria.empty())
        filing.issue.body = withCriteria(filing.issue.body.value_or(""), filing.criteria);
    const std::string issue = filing.issue.issue;
    Intents intents{std::move(filing.issue)};
    addFieldChanges(intents, issue, filing.fields);
    std::erase_if(intents, [](const Intent &intent) {
        const auto *field = std::get_if<SetField>(&intent);
        return field && cleanFieldValue(field->name, field->value) == std::string();
    });
    if (!filing.goal.empty())
        intents.emplace_back(SetGoal{issue, filing.goal});
    if (!filing.parent.empty())
        intents.emplace_back(LinkIssue{filing.parent, "parent-of", issue});
    for (const std::string &blocker : filing.after)
        intents.emplace_back(LinkIssue{blocker, "blocks", issue});
    return intents;
}

} // namespace dd
