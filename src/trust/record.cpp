#include "trust/record.h"

#include <algorithm>

namespace dd {

namespace {

using enum RecordTraits::Flag;

constexpr std::array<RecordTraits, static_cast<std::size_t>(RecordKind::Unknown) + 1> KindTable{{
    {RecordKind::Seal, "seal", Vouches},
    {RecordKind::Approve, "approve", Vouches | IsDecision},
    {RecordKind::Baseline, "baseline", Vouches | IsDecision},
    {RecordKind::Exclude, "exclude", Governs | IsDecision},
    {RecordKind::Lift, "lift", Governs | IsDecision},
    {RecordKind::Root, "root", Governs | IsDecision},
    {RecordKind::Grant, "grant", Governs | IsDecision},
    {RecordKind::Revoke, "revoke", Governs | IsDecision},
    {RecordKind::Policy, "policy", Governs | IsDecision},
    {RecordKind::Request, "request"},
    {RecordKind::Verdict, "verdict"},
    {RecordKind::Declare, "declare"},
    {RecordKind::Link, "link", BelongsToIssue | ShowsOnBoard},
    {RecordKind::Claim, "claim", ShowsOnBoard},
    {RecordKind::Attach, "attach", ShowsOnBoard},
    {RecordKind::Import, "import"},
    {RecordKind::Successor, "successor", Governs | IsDecision},
    {RecordKind::TakeOver, "take-over", Governs | IsDecision},
    {RecordKind::Field, "field", BelongsToIssue | ShowsOnBoard},
    {RecordKind::Result, "result", ShowsOnBoard},
    {RecordKind::Adopt, "adopt", IsDecision},
    {RecordKind::SendBack, "send-back", IsDecision},
    {RecordKind::Settle, "settle", IsDecision},
    {RecordKind::Mandate, "mandate", IsDecision},
    {RecordKind::Ticket, "ticket", Governs | IsDecision},
    {RecordKind::Join, "join"},
    {RecordKind::Control, "control", IsDecision},
    {RecordKind::Confirm, "confirm"},
    {RecordKind::Usage, "usage"},
    {RecordKind::Alive, "alive"},
    {RecordKind::Name, "name"},
    {RecordKind::HoldBack, "hold-back", IsDecision},
    {RecordKind::Rank, "rank"},
    {RecordKind::Unknown, "unknown"},
}};
static_assert(std::ranges::all_of(KindTable,
                                  [](const RecordTraits &row) {
                                      return &row == &KindTable[static_cast<std::size_t>(row.kind)];
                                  }),
              "Each kind needs a row, in the order of RecordKind");

/// Keeps a record's signature from being of use in any other protocol.
constexpr std::string_view SigningContext = "deaddrop record\n";
constexpr std::string_view SignatureKey = R"(,"sig":")";
constexpr std::size_t SignatureTail = SignatureKey.size() + 2 * sizeof(Signature) + 2;

bool readOptionalDigest(std::string_view hex, Digest &digest)
{
    return hex.empty() || fromHex(hex, digest);
}

bool readDigests(std::span<const std::string_view> hexes, std::vector<Digest> &digests)
{
    digests.resize(hexes.size());
    for (std::size_t i = 0; i < hexes.size(); ++i) {
        if (!fromHex(hexes[i], digests[i]))
            return false;
    }
    return true;
}

/// `text` is a record without its closing brace.
void appendSignature(const SigningKey &key, std::string &text)
{
    const Signature signature = key.sign(std::string(SigningContext) + text);
    text.append(SignatureKey).append(toHex(signature)).append("\"}");
}

} // namespace

std::string_view nameOf(RecordKind kind)
{
    return KindTable[static_cast<std::size_t>(kind)].name;
}

bool hasTrait(RecordKind kind, RecordTraits::Flag flag)
{
    return (KindTable[static_cast<std::size_t>(kind)].flags & flag) != 0;
}

std::vector<RecordKind> kindsThat(RecordTraits::Flag flag)
{
    std::vector<RecordKind> kinds;
    for (const RecordTraits &row : KindTable) {
        if (hasTrait(row.kind, flag))
            kinds.push_back(row.kind);
    }
    return kinds;
}

FlatJson Record::body() const
{
    FlatJson json;
    json.read(line.text);
    return json;
}

std::vector<Digest> Record::digestsUnder(std::string_view field) const
{
    std::vector<Digest> digests;
    return readDigests(body().texts(field), digests) ? digests : std::vector<Digest>();
}

PublicKey Record::keyUnder(std::string_view field) const
{
    return digestFromHex(body().text(field)).value_or(PublicKey{});
}

bool Record::hasValidSignature() const
{
    const std::string_view text = line.text;
    if (text.size() <= SignatureTail)
        return false;
    const std::string_view tail = text.substr(text.size() - SignatureTail);
    Signature signature;
    return tail.starts_with(SignatureKey) && tail.ends_with("\"}") &&
           fromHex(tail.substr(SignatureKey.size(), 2 * sizeof(Signature)), signature) &&
           verifySignature(key, std::string(SigningContext).append(text, 0, text.size() - SignatureTail),
                           signature);
}

Record parseRecord(const Line &line, std::string_view project, FlatJson &json)
{
    constexpr std::int64_t LatestTime = std::int64_t(1) << 47;
    Record record{line};
    if (!json.read(line.text) || json.number("v") < 1 || !fromHex(json.text("key"), record.key) ||
        !readOptionalDigest(json.text("prev"), record.prev) ||
        !readOptionalDigest(json.text("grant"), record.grant) || !readDigests(json.texts("saw"), record.saw))
        return record;
    record.time = std::clamp<std::int64_t>(json.number("time"), 0, LatestTime);
    record.clock = std::max<std::int64_t>(json.number("clock"), 0);
    // A name that no row has ends the search at the last row, which is Unknown.
    if (json.number("v") == RecordVersion)
        record.kind =
            std::ranges::find(KindTable.begin(), KindTable.end() - 1, json.text("kind"), &RecordTraits::name)
                ->kind;
    if (record.kind != RecordKind::Unknown && !readDigests(json.texts("lines"), record.lines))
        return record;
    if (record.kind == RecordKind::Approve && !readDigests(json.texts("covers"), record.covers))
        return record;
    if (record.kind == RecordKind::Seal && !readDigests(json.texts("after"), record.after))
        return record;
    // It names a line that does not exist, so that version 0.1.0, which knows no requirements, stops here.
    if (record.kind == RecordKind::Seal && json.has("upgrade"))
        record.lines.clear();
    if (const auto attention = json.text("attention"); !attention.empty())
        record.attention = attention == "question" ? Attention::Question : Attention::Report;
    record.purges = record.kind == RecordKind::Exclude && json.flag("purge");
    record.namesAuthors = json.has("authors");
    record.part = static_cast<std::uint8_t>(std::clamp<std::int64_t>(json.number("part"), 0, 2));
    record.state = json.text("project") == project ? Record::BadSignature : Record::OtherProject;
    return record;
}

std::string signRecord(const SigningKey &key, std::string_view project, ChainPosition &position,
                       RecordKind kind, std::int64_t time, const JsonWriter &body)
{
    JsonWriter json;
    json.number("v", RecordVersion).text("kind", nameOf(kind)).text("project", project);
    json.text("key", toHex(key.publicKey())).number("time", time);
    if (position.prev != Digest{})
        json.text("prev", toHex(position.prev));
    if (position.clock > 0)
        json.number("clock", position.clock++);
    if (position.grant != Digest{})
        json.text("grant", toHex(position.grant));
    if (!position.saw.empty())
        json.digests("saw", position.saw);
    std::string text = json.merge(body).str();
    text.pop_back();
    appendSignature(key, text);
    position.prev = digestOf(text);
    position.saw.clear();
    return text;
}

std::string signAgain(const SigningKey &key, std::string record)
{
    record.resize(record.size() - SignatureTail);
    appendSignature(key, record);
    return record;
}

std::string recordLogPath(const PublicKey &key)
{
    return std::string(RecordsFolder) + toHex(key).substr(0, 16) + ".records.jsonl";
}

} // namespace dd
