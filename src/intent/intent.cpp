#include "intent/intent.h"

#include "log/ids.h"

#include <map>

namespace dd {

namespace {

constexpr std::string_view PlaceholderPrefix = "new issue ";

std::vector<std::string *> issueNamesIn(Intent &intent)
{
    std::vector<std::string *> names{std::visit([](auto &change) { return &change.issue; }, intent)};
    for (std::string *end : linkEndsOf(intent).names) {
        if (end != names.front())
            names.push_back(end);
    }
    if (auto *issue = std::get_if<NewIssue>(&intent))
        names.push_back(&issue->foundIn);
    else if (auto *move = std::get_if<MoveIssue>(&intent))
        names.push_back(&move->position.sibling);
    return names;
}

} // namespace

const std::string &subjectOf(const Intent &intent)
{
    return std::visit([](const auto &change) -> const std::string & { return change.issue; }, intent);
}

std::vector<std::string> issuesNamedBy(Intent intent)
{
    std::vector<std::string> issues;
    for (std::string *name : issueNamesIn(intent)) {
        if (!name->empty())
            issues.push_back(std::move(*name));
    }
    return issues;
}

bool createsIssue(const Intent &intent)
{
    return std::holds_alternative<NewIssue>(intent) || std::holds_alternative<NewNote>(intent);
}

std::string placeholderFor(std::size_t number)
{
    return std::string(PlaceholderPrefix) + std::to_string(number);
}

Result<> planInTurn(std::span<Intent> intents, const std::function<Result<>(Intent &)> &planOne)
{
    std::map<std::string, std::string> ids;
    for (Intent &intent : intents) {
        auto *created = std::get_if<NewIssue>(&intent);
        const std::string placeholder =
            created && created->issue.starts_with(PlaceholderPrefix) ? std::exchange(created->issue, {}) : "";
        for (std::string *name : issueNamesIn(intent))
            *name = valueOr(ids, *name, *name);
        DD_CHECK(planOne(intent));
        if (!placeholder.empty())
            ids[placeholder] = subjectOf(intent);
    }
    return {};
}

void renewIds(Intent &intent, const std::string &fresh)
{
    const std::string withOldRef = fresh.substr(0, fresh.size() - RefLength) + refOf(subjectOf(intent));
    if (auto *issue = std::get_if<NewIssue>(&intent))
        issue->issue = withOldRef;
    else if (auto *note = std::get_if<NewNote>(&intent))
        note->issue = withOldRef;
    else if (auto *comment = std::get_if<AddComment>(&intent))
        comment->id = fresh;
    else if (auto *goal = std::get_if<AddGoal>(&intent))
        goal->issue = withOldRef;
}

std::vector<Link> linksOf(const Intent &intent)
{
    std::vector<Link> links;
    if (const auto *link = std::get_if<LinkIssue>(&intent)) {
        links.push_back({link->issue, link->kind, link->target, link->remove, link->label});
    } else if (const auto *note = std::get_if<NewNote>(&intent)) {
        for (const std::string &other : note->about)
            links.push_back({note->issue, "relates", other, false, note->label});
        if (!note->supersedes.empty())
            links.push_back({note->issue, "supersedes", note->supersedes, false, note->label});
    } else if (const auto *issue = std::get_if<NewIssue>(&intent); issue && !issue->foundIn.empty()) {
        links.push_back({issue->issue, "discovered-from", issue->foundIn});
    }
    return links;
}

std::vector<FieldValue> fieldValuesOf(const Intent &intent)
{
    if (const auto *field = std::get_if<SetField>(&intent))
        return {{field->issue, field->name, field->value}};
    if (const auto *goal = std::get_if<AddGoal>(&intent); goal && !goal->target.empty())
        return {{goal->issue, FieldName::Target, goal->target}};
    return {};
}

LinkEnds linkEndsOf(Intent &intent)
{
    if (auto *link = std::get_if<LinkIssue>(&intent))
        return {{&link->issue, &link->target}, &link->label};
    auto *note = std::get_if<NewNote>(&intent);
    if (!note)
        return {};
    LinkEnds ends{{&note->supersedes}, &note->label};
    for (std::string &other : note->about)
        ends.names.push_back(&other);
    return ends;
}

Result<> requireTypedEnds(Intent &intent)
{
    for (const std::string *name : linkEndsOf(intent).names) {
        if (projectOf(*name))
            return fail(ErrorCode::UnknownRef, Msg::tr("That is not a ref."));
    }
    return {};
}

} // namespace dd
