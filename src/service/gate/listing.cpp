#include "service/gate/listing.h"

#include "base/files.h"
#include "base/text.h"

#include <set>

namespace dd {

namespace {

constexpr std::size_t ListingIdLength = 32;
constexpr std::size_t ShortestPrefix = 8;

QString listingsPath(Session &session)
{
    return session.store().cacheFolder() + "/listed";
}

std::optional<Listing> parseListing(std::string_view text)
{
    FlatJson json;
    if (!json.read(text))
        return std::nullopt;
    const auto digests = [&](std::string_view key) {
        std::vector<Digest> all;
        for (const auto hex : json.texts(key))
            all.push_back(digestFromHex(hex).value_or(Digest{}));
        return all;
    };
    const auto authors = json.texts("authors");
    return Listing{json.flag("out"), std::string(json.text("issue")),  std::string(json.text("about")),
                   digests("lines"), {authors.begin(), authors.end()}, digests("own")};
}

std::vector<Listing> currentListings(Session &session)
{
    std::vector<Listing> listings;
    for (const auto &drafts : outboundRelays(session))
        listings.push_back(Listing::of(drafts));
    for (const InboundRelay &relay : findRelays(session.projection()))
        listings.push_back(Listing::of(session.projection(), relay));
    return listings;
}

} // namespace

std::string Listing::serialised() const
{
    return JsonWriter()
        .flag("out", outbound)
        .text("issue", issue)
        .text("about", about)
        .digests("lines", lines)
        .texts("authors", authors)
        .digests("own", own)
        .str();
}

std::string Listing::id() const
{
    return toHex(digestOf(serialised())).substr(0, ListingIdLength);
}

Listing Listing::of(const Projection &projection, const InboundRelay &relay)
{
    Listing listing{false, std::string(relay.issue), relay.author ? relay.author->name : ""};
    const auto add = [&](const Digest &digest) {
        const Member *author = projection.clearance().standingOf(digest).author;
        listing.lines.push_back(digest);
        listing.authors.push_back(author ? toHex(author->key) : "");
    };
    for (const Event *event : relay.lines)
        add(event->digest());
    for (const Events *events : {&relay.own, &relay.superseded})
        std::ranges::transform(*events, std::back_inserter(listing.own), &Event::digest);
    for (const Link &link : relay.links) {
        add(link.record->digest());
        listing.own.push_back(link.record->digest());
    }
    return listing;
}

Listing Listing::of(std::span<const Draft> drafts)
{
    Listing listing{true, drafts.front().intent.issue};
    std::ranges::transform(drafts, std::back_inserter(listing.lines), &Draft::digest);
    return listing;
}

std::vector<std::vector<Draft>> outboundRelays(Session &session)
{
    std::vector<std::vector<Draft>> relays;
    std::map<std::pair<PublicKey, std::string>, std::size_t> places;
    for (Draft &draft : readDrafts(session, WhichDrafts::Waiting)) {
        const auto [place, isNew] = places.try_emplace({draft.author, draft.intent.issue}, relays.size());
        if (isNew)
            relays.emplace_back();
        relays[place->second].push_back(std::move(draft));
    }
    return relays;
}

void rememberListings(Session &session, std::span<const Listing> listings)
{
    constexpr qsizetype OldBytesKept = 4 << 20;
    const QByteArray old = readSmallFile(listingsPath(session), 1 << 30);
    HashSet<std::string_view> known;
    for (const auto &[text, number] : splitLines(viewOf(old)))
        known.insert(text.substr(0, ListingIdLength));
    std::string all;
    std::string added;
    for (const Listing &listing : listings) {
        const std::string id = listing.id();
        const std::string line = '\n' + id + listing.serialised();
        all += line;
        added += known.contains(id) ? "" : line;
    }
    if (added.empty())
        return;
    // Without this cache an old id is refused, which is safe; so failing to write it is no error.
    QFile file(listingsPath(session));
    if (old.size() > OldBytesKept + 2 * static_cast<qsizetype>(all.size()))
        (void)writePrivateFile(file.fileName(), old.right(OldBytesKept / 2) + toByteArray(all),
                               Durability::Cache);
    else if (makePrivateFolder(session.store().cacheFolder()) &&
             file.open(QIODevice::Append | QIODevice::Unbuffered))
        file.write(toByteArray(added));
}

Result<std::vector<Listing>> findListings(Session &session, const std::vector<std::string> &ids)
{
    const QByteArray saved = readSmallFile(listingsPath(session), 1 << 30);
    const auto savedLines = splitLines(viewOf(saved));
    std::optional<std::vector<Listing>> current;
    std::vector<Listing> found;
    std::set<std::string> taken;
    for (const std::string &typed : ids) {
        const std::string prefix = lowerCased(typed);
        std::map<std::string, Listing> matches;
        const auto consider = [&](const std::optional<Listing> &listing) {
            if (listing && prefix.size() >= ShortestPrefix && listing->id().starts_with(prefix))
                matches.emplace(listing->id(), *listing);
        };
        for (const auto &[text, number] : savedLines) {
            if (text.size() > ListingIdLength && text.starts_with(prefix))
                consider(parseListing(text.substr(ListingIdLength)));
        }
        if (matches.empty()) {
            if (!current)
                current = currentListings(session);
            std::ranges::for_each(*current, consider);
        }
        if (matches.size() != 1) {
            return fail("unknown-relay",
                        Msg::tr("No single relay has the id “%1”.").arg(shortened(qs(typed), 40)),
                        Msg::tr("List the relays again, and use an id from that list."));
        }
        if (taken.insert(matches.begin()->first).second)
            found.push_back(std::move(matches.begin()->second));
    }
    return found;
}

} // namespace dd
