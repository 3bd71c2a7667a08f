#include "trust/issuerecords.h"

#include "base/text.h"

#include <map>

namespace dd {

namespace {

std::optional<IssueRecord> readLink(const FlatJson &body)
{
    const auto end = [&](const char *key, const char *projectKey) {
        const std::string_view id = body.text(key);
        if (id.empty() || projectOf(id) || projectOf(body.text(projectKey)))
            return std::string();
        return body.has(projectKey) ? foreignId(body.text(projectKey), id) : std::string(id);
    };
    const Link link{end("from", "fromProject"), std::string(body.text("link")), end("to", "toProject"),
                    body.flag("removed"), std::string(body.text("label"))};
    const bool valid =
        contains(LinkKinds, link.kind) && !link.from.empty() && !link.to.empty() && link.from != link.to;
    return valid ? std::optional(IssueRecord::of(link)) : std::nullopt;
}

JsonWriter writeLink(const IssueRecord &link)
{
    JsonWriter json;
    json.text("from", issueOf(link.issue)).text("link", link.aspect).text("to", issueOf(link.other));
    if (const auto project = projectOf(link.issue))
        json.text("fromProject", *project);
    if (const auto project = projectOf(link.other))
        json.text("toProject", *project);
    if (link.isForeign())
        json.text("label", link.label);
    return link.value.empty() ? json.flag("removed", true) : json;
}

/// Only a value in its stored form is read, so that a field can carry no text.
std::optional<IssueRecord> readField(const FlatJson &body)
{
    const auto name = fieldNamed(body.text("field"));
    const std::string owner(body.text(name == FieldName::Target ? "goal" : "issue"));
    const std::string value(body.text("value"));
    if (!name || owner.empty() || projectOf(owner) || cleanFieldValue(*name, value) != value)
        return std::nullopt;
    return IssueRecord::of(FieldValue{owner, *name, value});
}

JsonWriter writeField(const IssueRecord &field)
{
    return JsonWriter()
        .text(field.isAboutGoal() ? "goal" : "issue", field.issue)
        .text("field", field.aspect)
        .text("value", field.value);
}

/// How one kind of issue record is written on the branch.
struct IssueRecordFormat {
    RecordKind kind;
    std::optional<IssueRecord> (*read)(const FlatJson &body);
    JsonWriter (*write)(const IssueRecord &record);
};

constexpr std::array IssueRecordFormats{IssueRecordFormat{RecordKind::Link, readLink, writeLink},
                                        IssueRecordFormat{RecordKind::Field, readField, writeField}};

const IssueRecordFormat &formatOf(RecordKind kind)
{
    return IssueRecordFormats.at(static_cast<std::size_t>(
        std::ranges::find(IssueRecordFormats, kind, &IssueRecordFormat::kind) - IssueRecordFormats.begin()));
}

} // namespace

std::optional<IssueRecord> IssueRecord::read(const Record &record)
{
    auto found = record.belongsToIssue() ? formatOf(record.kind).read(record.body()) : std::nullopt;
    if (found)
        found->record = &record;
    return found;
}

IssueRecord IssueRecord::of(const Link &link)
{
    return {RecordKind::Link, link.from, link.kind, link.to, link.removed ? "" : "linked", link.label};
}

IssueRecord IssueRecord::of(const FieldValue &field)
{
    return {RecordKind::Field, field.owner, nameOf(field.name), {}, field.value};
}

std::vector<IssueRecord> IssueRecord::allOf(const Intent &intent)
{
    std::vector<IssueRecord> records;
    for (const Link &link : linksOf(intent))
        records.push_back(of(link));
    for (const FieldValue &field : fieldValuesOf(intent))
        records.push_back(of(field));
    return records;
}

JsonWriter IssueRecord::body() const
{
    return formatOf(kind).write(*this);
}

std::string IssueRecord::key() const
{
    return std::string(nameOf(kind)) + ' ' + issue + ' ' + aspect + ' ' + other;
}

std::optional<Link> IssueRecord::link() const
{
    return kind == RecordKind::Link ? std::optional(Link{issue, aspect, other, value.empty(), label})
                                    : std::nullopt;
}

std::optional<FieldValue> IssueRecord::field() const
{
    const auto name = kind == RecordKind::Field ? fieldNamed(aspect) : std::nullopt;
    return name ? std::optional(FieldValue{issue, *name, value}) : std::nullopt;
}

Change describeIssueRecord(const IssueRecord &record, const Board &board, const Board *earlier)
{
    if (const auto link = record.link())
        return describeLink(*link, board, earlier);
    if (const auto field = record.field())
        return describeField(*field, board, earlier);
    // A kind with no wording of its own still shows all that it says.
    return {qs(nameOf(record.kind)), qs(record.aspect + ' ' + record.value)};
}

} // namespace dd
