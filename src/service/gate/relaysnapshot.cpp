#include "service/gate/relaysnapshot.h"

#include "base/files.h"
#include "base/text.h"
#include "intent/grouping.h"
#include "service/gate/inbox.h"

#include <set>

namespace dd {

namespace {

constexpr std::size_t RelayIdLength = 32;
constexpr std::size_t ShortestPrefix = 8;

QString snapshotsPath(Session &session)
{
    return session.store().cacheFolder() + "/listed";
}

std::optional<RelaySnapshot> parseSnapshot(std::string_view text)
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
    return RelaySnapshot{json.flag("out"),
                         std::string(json.text("issue")),
                         std::string(json.text("about")),
                         digests("lines"),
                         {authors.begin(), authors.end()},
                         digests("own"),
                         json.flag("mismatch"),
                         json.flag("silence")};
}

std::vector<RelaySnapshot> currentSnapshots(Session &session)
{
    std::vector<RelaySnapshot> snapshots;
    const Inbox inbox = findInbox(session);
    snapshots.reserve(inbox.outbound.size() + inbox.inbound.size());
    for (const auto &drafts : inbox.outbound)
        snapshots.push_back(RelaySnapshot::of(drafts));
    for (const InboundRelay &relay : inbox.inbound)
        snapshots.push_back(RelaySnapshot::of(session.projection(), relay));
    for (const Mismatch &mismatch : inbox.mismatches)
        snapshots.push_back(RelaySnapshot::of(mismatch));
    for (const Claim *claim : inbox.silences)
        snapshots.push_back(RelaySnapshot::of(*claim));
    return snapshots;
}

} // namespace

std::string RelaySnapshot::serialised() const
{
    return JsonWriter()
        .flag("out", outbound)
        .text("issue", issue)
        .text("about", about)
        .digests("lines", lines)
        .texts("authors", authors)
        .digests("own", own)
        .merge(isMismatch ? JsonWriter().flag("mismatch", true) : JsonWriter())
        .merge(isSilence ? JsonWriter().flag("silence", true) : JsonWriter())
        .str();
}

std::string RelaySnapshot::id() const
{
    return toHex(digestOf(serialised())).substr(0, RelayIdLength);
}

RelaySnapshot RelaySnapshot::of(const Projection &projection, const InboundRelay &relay)
{
    RelaySnapshot snapshot{false, std::string(relay.issue), relay.author ? relay.author->name : ""};
    const auto add = [&](const Digest &digest) {
        const Member *author = projection.clearance().lineTrustOf(digest).author;
        snapshot.lines.push_back(digest);
        snapshot.authors.push_back(author ? toHex(author->key) : "");
    };
    for (const Event *event : relay.lines)
        add(event->digest());
    for (const Events *events : {&relay.own, &relay.superseded})
        std::ranges::transform(*events, std::back_inserter(snapshot.own), &Event::digest);
    for (const IssueRecord &change : relay.records) {
        add(change.record->digest());
        snapshot.own.push_back(change.record->digest());
    }
    for (const Piece &result : relay.results) {
        add(result.record->digest());
        snapshot.own.push_back(result.record->digest());
    }
    return snapshot;
}

RelaySnapshot RelaySnapshot::of(std::span<const Draft> drafts)
{
    const std::vector<std::string> issues = issuesOf(drafts);
    RelaySnapshot snapshot{true, issues.empty() ? "" : issues.front()};
    std::ranges::transform(drafts, std::back_inserter(snapshot.lines), &Draft::digest);
    return snapshot;
}

RelaySnapshot RelaySnapshot::of(const Mismatch &mismatch)
{
    return {.issue = std::string(mismatch.issue),
            .lines = {mismatch.digest()},
            .own = mismatch.strays,
            .isMismatch = true};
}

RelaySnapshot RelaySnapshot::of(const Claim &silent)
{
    return {.issue = silent.issue, .lines = {silent.record->digest()}, .isSilence = true};
}

RelaySnapshot RelaySnapshot::only(const std::function<bool(const Digest &)> &keeps) const
{
    RelaySnapshot part{outbound, issue, about};
    for (std::size_t i = 0; i < lines.size() && i < authors.size(); ++i) {
        if (keeps(lines[i])) {
            part.lines.push_back(lines[i]);
            part.authors.push_back(authors[i]);
        }
    }
    std::ranges::copy_if(own, std::back_inserter(part.own), keeps);
    return part;
}

std::vector<std::vector<Draft>> outboundRelays(Session &session)
{
    return groupDrafts(readDrafts(session, WhichDrafts::Waiting));
}

RelayKind kindOfDrafts(std::span<const Draft> drafts)
{
    const bool filesOne = std::ranges::any_of(drafts, [](const Draft &draft) {
        return std::holds_alternative<NewIssue>(draft.intent) ||
               std::holds_alternative<SendBack>(draft.intent);
    });
    return issuesOf(drafts).size() > 1 ? RelayKind::Plan : filesOne ? RelayKind::Order : RelayKind::Other;
}

void rememberSnapshots(Session &session, std::span<const RelaySnapshot> snapshots)
{
    constexpr qsizetype OldBytesKept = 4 << 20;
    if (snapshots.empty())
        return;
    const QByteArray old = readSmallFile(snapshotsPath(session), 1 << 30);
    HashSet<std::string_view> known;
    for (const auto &[text, number] : splitLines(viewOf(old)))
        known.insert(text.substr(0, RelayIdLength));
    std::string all;
    std::string added;
    for (const RelaySnapshot &snapshot : snapshots) {
        const std::string id = snapshot.id();
        const std::string line = '\n' + id + snapshot.serialised();
        all += line;
        added += known.contains(id) ? "" : line;
    }
    if (added.empty())
        return;
    // Without this cache an old id is refused, which is safe; so failing to write it is no error.
    QFile file(snapshotsPath(session));
    if (old.size() > OldBytesKept + 2 * static_cast<qsizetype>(all.size()))
        (void)writePrivateFile(file.fileName(), old.right(OldBytesKept / 2) + toByteArray(all),
                               Durability::Cache);
    else if (makePrivateFolder(session.store().cacheFolder()) &&
             file.open(QIODevice::Append | QIODevice::Unbuffered))
        file.write(toByteArray(added));
}

Result<std::vector<RelaySnapshot>> findSnapshots(Session &session, const std::vector<std::string> &ids)
{
    const QByteArray saved = readSmallFile(snapshotsPath(session), 1 << 30);
    const auto savedLines = splitLines(viewOf(saved));
    std::optional<std::vector<RelaySnapshot>> current;
    std::vector<RelaySnapshot> found;
    std::set<std::string> taken;
    for (const std::string &typed : ids) {
        const std::string prefix = lowerCased(typed);
        std::map<std::string, RelaySnapshot> matches;
        const auto consider = [&](const std::optional<RelaySnapshot> &snapshot) {
            if (snapshot && prefix.size() >= ShortestPrefix && snapshot->id().starts_with(prefix))
                matches.emplace(snapshot->id(), *snapshot);
        };
        for (const auto &[text, number] : savedLines) {
            if (text.size() > RelayIdLength && text.starts_with(prefix))
                consider(parseSnapshot(text.substr(RelayIdLength)));
        }
        if (matches.empty()) {
            if (!current)
                current = currentSnapshots(session);
            std::ranges::for_each(*current, consider);
        }
        if (matches.size() != 1) {
            return fail(ErrorCode::UnknownRelay,
                        Msg::tr("No single relay has the id “%1”.").arg(shortened(qs(typed), 40)),
                        Msg::tr("List the relays again, and use an id from that list."));
        }
        if (taken.insert(matches.begin()->first).second)
            found.push_back(std::move(matches.begin()->second));
    }
    return found;
}

} // namespace dd
