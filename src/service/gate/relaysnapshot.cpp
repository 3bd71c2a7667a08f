#include "service/gate/relaysnapshot.h"

#include "base/files.h"
#include "base/text.h"
#include "intent/grouping.h"
#include "platform/system.h"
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
                         json.flag("silence"),
                         json.flag("import")};
}

std::vector<RelaySnapshot> currentSnapshots(Session &session)
{
    std::vector<RelaySnapshot> snapshots;
    session.projection().want(Wants::Waiting);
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

/// By id.
using Candidates = std::map<std::string, RelaySnapshot>;

/// Those in the cache whose ids begin with one of `starts`.
Candidates savedSnapshots(Session &session, const std::set<std::string, std::less<>> &starts)
{
    QFile file(snapshotsPath(session));
    Candidates saved;
    for (const auto &[text, number] : splitLines(platform::mapWhole(file))) {
        if (text.size() <= RelayIdLength || !starts.contains(text.substr(0, ShortestPrefix)))
            continue;
        if (auto snapshot = parseSnapshot(text.substr(RelayIdLength)))
            saved.emplace(snapshot->id(), std::move(*snapshot));
    }
    return saved;
}

std::ranges::subrange<Candidates::const_iterator> startingWith(const Candidates &candidates,
                                                               const std::string &prefix)
{
    // Ids are hexadecimal, so none goes on with a tilde.
    const auto end = candidates.lower_bound(prefix + '~');
    return {prefix.size() < ShortestPrefix ? end : candidates.lower_bound(prefix), end};
}

/// An excerpt that lacked a relay's lines would take them for undecided.
void wantLinesOf(const Projection &projection, const RelaySnapshot &snapshot)
{
    Wants *wants = projection.wants();
    if (!wants || snapshot.outbound)
        return;
    wants->things.insert(snapshot.issue);
    for (const auto *lines : {&snapshot.lines, &snapshot.own}) {
        std::ranges::copy_if(*lines, std::back_inserter(wants->lines), [&](const Digest &line) {
            return !snapshot.isMismatch && !projection.log().find(line) && !projection.ledger().find(line);
        });
    }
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
        .merge(isImport ? JsonWriter().flag("import", true) : JsonWriter())
        .str();
}

std::string RelaySnapshot::id() const
{
    return toHex(digestOf(serialised())).substr(0, RelayIdLength);
}

RelaySnapshot RelaySnapshot::of(const Projection &projection, const InboundRelay &relay)
{
    RelaySnapshot snapshot{false, std::string(relay.issue), relay.author ? relay.author->name : ""};
    snapshot.isImport = !relay.parts.empty();
    snapshot.lines.reserve(relay.lines.size() + relay.records.size());
    snapshot.authors.reserve(snapshot.lines.capacity());
    snapshot.own.reserve(snapshot.lines.capacity());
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
    std::set<std::string, std::less<>> starts;
    for (const std::string &typed : ids)
        starts.insert(lowerCased(typed).substr(0, ShortestPrefix));
    Candidates saved = savedSnapshots(session, starts);
    std::optional<Candidates> current;
    std::vector<RelaySnapshot> found;
    std::set<std::string> taken;
    for (const std::string &typed : ids) {
        const std::string prefix = lowerCased(typed);
        auto matches = startingWith(saved, prefix);
        if (matches.empty() && !current) {
            current.emplace();
            for (RelaySnapshot &snapshot : currentSnapshots(session))
                current->emplace(snapshot.id(), std::move(snapshot));
        }
        if (matches.empty())
            matches = startingWith(*current, prefix);
        if (std::ranges::distance(matches) != 1) {
            return fail(ErrorCode::UnknownRelay,
                        Msg::tr("No single relay has the id “%1”.").arg(shortened(qs(typed), 40)),
                        Msg::tr("List the relays again, and use an id from that list."));
        }
        if (taken.insert(matches.begin()->first).second)
            wantLinesOf(session.projection(), found.emplace_back(matches.begin()->second));
    }
    return found;
}

} // namespace dd
