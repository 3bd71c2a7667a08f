#include "intent/storedform.h"

#include "base/text.h"

#include <QJsonArray>

namespace dd {

namespace {

/// Every kind of change is stored under the same keys, each using those that it needs.
struct StoredFields {
    std::string verb, issue;
    std::optional<std::string> title, body;
    std::string lane, name, target, comment;
    std::vector<std::string> tags, assignees, related;
};

StoredFields fieldsOf(const NewIssue &c)
{
    return {.verb = "new",
            .issue = c.issue,
            .title = c.title,
            .body = c.body,
            .lane = c.lane,
            .target = c.foundIn,
            .tags = c.tags,
            .assignees = c.assignees};
}

StoredFields fieldsOf(const NewNote &c)
{
    return {.verb = "remember",
            .issue = c.issue,
            .title = c.title,
            .body = c.body,
            .lane = c.lane,
            .target = c.supersedes,
            .tags = c.tags,
            .related = c.about};
}

StoredFields fieldsOf(const AddComment &c)
{
    return {.verb = "comment", .issue = c.issue, .body = c.text, .comment = c.id};
}

StoredFields fieldsOf(const EditIssue &c)
{
    return {.verb = "edit", .issue = c.issue, .title = c.title, .body = c.body};
}

/// A draft goes last in its lane, or before another issue. No operation of the gatekeeper's offers more.
StoredFields fieldsOf(const MoveIssue &c)
{
    return {.verb = "move", .issue = c.issue, .lane = c.lane, .target = c.position.sibling};
}

StoredFields fieldsOf(const CloseIssue &c)
{
    return {.verb = "close", .issue = c.issue};
}

StoredFields fieldsOf(const ReopenIssue &c)
{
    return {.verb = "reopen", .issue = c.issue};
}

StoredFields fieldsOf(const TagIssue &c)
{
    return {.verb = c.remove ? "untag" : "tag", .issue = c.issue, .name = c.name};
}

StoredFields fieldsOf(const AssignIssue &c)
{
    return {.verb = c.remove ? "unassign" : "assign", .issue = c.issue, .name = c.name};
}

StoredFields fieldsOf(const LinkIssue &c)
{
    return {.verb = c.remove ? "unlink" : "link", .issue = c.issue, .name = c.kind, .target = c.target};
}

StoredFields fieldsOf(const SetGoal &c)
{
    return {.verb = "goal", .issue = c.issue, .name = c.name};
}

StoredFields fieldsOf(const SetField &c)
{
    return {.verb = "field", .issue = c.issue, .body = c.value, .name = nameOf(c.name)};
}

StoredFields fieldsOf(const AddGoal &c)
{
    return {.verb = "new-goal", .issue = c.issue, .body = c.description, .name = c.name, .target = c.target};
}

StoredFields fieldsOf(const SendBack &c)
{
    return {.verb = "send-back", .issue = c.issue};
}

StoredFields fieldsOf(const UnknownChange &c)
{
    return {.verb = c.verb, .issue = c.issue, .tags = c.texts};
}

StoredFields fieldsOf(const Intent &intent)
{
    return std::visit([](const auto &change) { return fieldsOf(change); }, intent);
}

Intent intentOf(const StoredFields &f)
{
    const std::string &verb = f.verb;
    if (verb == "new")
        return NewIssue{f.issue, f.title.value_or(""), f.body, f.lane, f.tags, f.assignees, f.target};
    if (verb == "remember")
        return NewNote{f.issue, f.title.value_or(""), f.body, f.lane, f.tags, f.related, f.target};
    if (verb == "comment")
        return AddComment{.issue = f.issue, .text = f.body.value_or(""), .id = f.comment};
    if (verb == "edit")
        return EditIssue{f.issue, f.title, f.body};
    if (verb == "move")
        return MoveIssue{f.issue, f.lane, Position::before(f.target)};
    if (verb == "close")
        return CloseIssue{f.issue};
    if (verb == "reopen")
        return ReopenIssue{f.issue};
    if (verb == "tag" || verb == "untag")
        return TagIssue{f.issue, f.name, verb == "untag"};
    if (verb == "assign" || verb == "unassign")
        return AssignIssue{f.issue, f.name, verb == "unassign"};
    if (verb == "link" || verb == "unlink")
        return LinkIssue{f.issue, f.name, f.target, verb == "unlink"};
    if (verb == "goal")
        return SetGoal{f.issue, f.name};
    if (const auto field = fieldNamed(f.name); field && verb == "field")
        return SetField{f.issue, *field, f.body.value_or("")};
    if (verb == "send-back")
        return SendBack{f.issue};
    if (verb == "new-goal")
        return AddGoal{f.issue, f.name, f.body.value_or(""), f.target};
    UnknownChange unknown{f.issue, verb, {f.title.value_or(""), f.body.value_or(""), f.name}};
    for (const auto *names : {&f.tags, &f.assignees})
        unknown.texts.insert(unknown.texts.end(), names->begin(), names->end());
    std::erase(unknown.texts, "");
    return unknown;
}

} // namespace

QJsonObject storedForm(const Intent &intent)
{
    const StoredFields fields = fieldsOf(intent);
    const auto list = [](const std::vector<std::string> &texts) {
        QJsonArray array;
        std::ranges::transform(texts, std::back_inserter(array), qs);
        return array;
    };
    QJsonObject json{{"verb", qs(fields.verb)},        {"issue", qs(fields.issue)},
                     {"lane", qs(fields.lane)},        {"name", qs(fields.name)},
                     {"target", qs(fields.target)},    {"comment", qs(fields.comment)},
                     {"tags", list(fields.tags)},      {"assignees", list(fields.assignees)},
                     {"related", list(fields.related)}};
    if (fields.title)
        json["title"] = qs(*fields.title);
    if (fields.body)
        json["body"] = qs(*fields.body);
    return json;
}

Intent intentFromStoredForm(const QJsonObject &json)
{
    const auto text = [&](const char *key) { return json[QLatin1String(key)].toString().toStdString(); };
    const auto given = [&](const char *key) {
        return json[QLatin1String(key)].isString() ? std::optional(text(key)) : std::nullopt;
    };
    const auto list = [&](const char *key) {
        std::vector<std::string> texts;
        for (const auto &item : json[QLatin1String(key)].toArray())
            texts.push_back(item.toString().toStdString());
        return texts;
    };
    return intentOf({text("verb"), text("issue"), given("title"), given("body"), text("lane"), text("name"),
                     text("target"), text("comment"), list("tags"), list("assignees"), list("related")});
}

std::string verbOf(const Intent &intent)
{
    return fieldsOf(intent).verb;
}

} // namespace dd
