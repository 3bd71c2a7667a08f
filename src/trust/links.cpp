#include "trust/links.h"

#include "base/text.h"

#include <map>

namespace dd {

namespace {

constexpr char ProjectSeparator = '\x1f';

} // namespace

std::string foreignId(std::string_view project, std::string_view issue)
{
    return std::string(project).append(1, ProjectSeparator).append(issue);
}

std::optional<std::string_view> projectOf(std::string_view id)
{
    const auto separator = id.find(ProjectSeparator);
    return separator == std::string_view::npos ? std::nullopt : std::optional(id.substr(0, separator));
}

std::string_view issueOf(std::string_view id)
{
    return id.substr(id.find(ProjectSeparator) + 1);
}

std::optional<Link> Link::fromRecord(const Record &record)
{
    const FlatJson body = record.body();
    const auto end = [&](const char *key, const char *projectKey) {
        const std::string_view id = body.text(key);
        if (id.empty() || projectOf(id) || projectOf(body.text(projectKey)))
            return std::string();
        return body.has(projectKey) ? foreignId(body.text(projectKey), id) : std::string(id);
    };
    Link link{end("from", "fromProject"),
              std::string(body.text("link")),
              end("to", "toProject"),
              body.flag("removed"),
              &record,
              std::string(body.text("label"))};
    const bool valid =
        contains(LinkKinds, link.kind) && !link.from.empty() && !link.to.empty() && link.from != link.to;
    return valid ? std::optional(std::move(link)) : std::nullopt;
}

JsonWriter Link::body() const
{
    JsonWriter json;
    json.text("from", issueOf(from)).text("link", kind).text("to", issueOf(to));
    if (const auto project = projectOf(from))
        json.text("fromProject", *project);
    if (const auto project = projectOf(to))
        json.text("toProject", *project);
    if (isForeign())
        json.text("label", label);
    return removed ? json.flag("removed", true) : json;
}

std::vector<Link> latestLinks(std::span<const Record *const> records)
{
    std::vector<Link> links;
    std::map<std::string, std::size_t> places;
    for (const Record *record : records) {
        auto link = Link::fromRecord(*record);
        if (!link)
            continue;
        const auto [place, isNew] = places.emplace(link->key(), links.size());
        if (isNew)
            links.emplace_back();
        links[place->second] = std::move(*link);
    }
    return links;
}

} // namespace dd
