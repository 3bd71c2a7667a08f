#include "trust/links.h"

#include "base/text.h"

#include <map>

namespace dd {

std::optional<Link> Link::fromRecord(const Record &record)
{
    const FlatJson body = record.body();
    Link link{std::string(body.text("from")), std::string(body.text("link")), std::string(body.text("to")),
              body.flag("removed"), &record};
    const bool valid = contains(LinkKinds, link.kind) && !link.from.empty() && !link.to.empty() &&
                       link.from != link.to && !body.has("fromProject") && !body.has("toProject");
    return valid ? std::optional(std::move(link)) : std::nullopt;
}

JsonWriter Link::body() const
{
    JsonWriter json;
    json.text("from", from).text("link", kind).text("to", to);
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
