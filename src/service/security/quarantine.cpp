#include "base/text.h"
#include "service/operation/catalogue.h"
#include "service/sync/publishing.h"
#include "service/view/changes.h"
#include "service/view/query.h"
#include "service/view/sharedreader.h"
#include "service/write/transaction.h"

namespace dd {

namespace {

/// The lines that a sync brought to this machine from `time` on, not counting its first.
HashSet<Digest> arrivedSince(Session &session, std::int64_t time)
{
    HashSet<Digest> lines;
    FlatJson note;
    for (const Line &line : session.notes(ArrivalNote)) {
        if (!note.read(line.text) || note.number("time") < time)
            continue;
        for (const auto &[kind, key] :
             {std::pair{SourceKind::Events, "events"}, {SourceKind::Records, "records"}}) {
            const auto all = session.store().journal().lines(kind);
            for (const Line &later :
                 all.subspan(std::min(all.size(), static_cast<std::size_t>(note.number(key)))))
                lines.insert(*later.digest);
        }
        break;
    }
    return lines;
}

Result<std::vector<Digest>> linesByAuthor(Session &session, const Args &args)
{
    const Projection &projection = session.projection();
    const std::string author = args.text("author");
    const auto isAuthor = [&](const Member *member) {
        return member ? sameIgnoringCase(member->name, author) || hasFingerprint(member->key, author)
                      : author == "unverified";
    };
    std::vector<const Member *> suspects = projection.roster().members();
    suspects.push_back(nullptr);
    std::erase_if(suspects, std::not_fn(isAuthor));
    if (suspects.empty()) {
        return fail(
            ErrorCode::UnknownMember, Msg::tr("No member is called “%1”.").arg(shortened(qs(author), 80)),
            Msg::tr("Give a member's name or fingerprint, or “unverified” for all that nobody has signed."));
    }
    std::int64_t since = 0;
    if (args.has("since")) {
        DD_TRY(since, parseMoment(args.value("since").toString(), session.now()));
    }
    // A vandal chooses its own times, so what has not been approved also goes by when it arrived here.
    const HashSet<Digest> recent = since > 0 ? arrivedSince(session, since) : HashSet<Digest>();
    std::vector<Digest> lines;
    const auto consider = [&](const Digest &line, std::int64_t claimedTime) {
        const LineTrust lineTrust = projection.clearance().lineTrustOf(line);
        const bool cleared = lineTrust.trust >= Trust::Cleared;
        if (contains(suspects, lineTrust.author) && (lineTrust.author || !cleared) &&
            (claimedTime >= since || (!cleared && recent.contains(line))))
            lines.push_back(line);
    };
    for (const Event *event : projection.log().events())
        consider(event->digest(), timeOfId(event->id).value_or(since));
    for (const RecordKind kind : kindsThat(RecordTraits::ShowsOnBoard)) {
        for (const Record *record : projection.ledger().ofKind(kind))
            consider(record->digest(), record->time);
    }
    return lines;
}

Result<std::vector<Digest>> chosenLines(Session &session, const Args &args)
{
    if (args.has("author") == args.has("line") || (args.has("since") && !args.has("author")))
        return fail(ErrorCode::Usage, Msg::tr("Name either lines, or an author and perhaps a time."));
    if (args.has("author"))
        return linesByAuthor(session, args);
    const Events &events = session.projection().shared().order().sequence();
    std::vector<Digest> lines;
    for (const std::string &name : args.words("line")) {
        auto digest = digestFromHex(name);
        if (const auto event = digest ? events.end() : std::ranges::find(events, name, &Event::id);
            event != events.end())
            digest = (*event)->digest();
        if (!digest)
            return fail(ErrorCode::UnknownLine,
                        Msg::tr("No line has the hash or id “%1”.").arg(shortened(qs(name), 70)),
                        Remedy::ListLines);
        lines.push_back(*digest);
    }
    return lines;
}

QJsonArray examplesJson(Session &session, std::span<const Digest> lines)
{
    const SharedReader view(session);
    QJsonArray examples;
    for (const Digest &line : lines.last(std::min<std::size_t>(lines.size(), 50))) {
        if (const Event *event = session.projection().log().find(line)) {
            const Change change = describeEvent(*event, view.board());
            examples << QJsonObject{{"hash", qs(toHex(line))},
                                    {"what", change.what},
                                    {"text", shortened(change.text.simplified(), 120)},
                                    {"issue", qs(event->node().empty() ? "" : refOf(event->node()))}};
        }
    }
    return examples;
}

Reply quarantineLines(Session &session, const Args &args)
{
    DD_TRY(const auto reason, cleanText(Field::Reason, args.text("reason")));
    const Projection &projection = session.projection();
    DD_TRY(auto lines, chosenLines(session, args));
    std::erase_if(lines,
                  [&](const Digest &line) { return projection.clearance().exclusionOf(line) != nullptr; });
    if (const Board &cleared = projection.cleared().board();
        cleared.root != NoIndex && contains(lines, cleared.nodes[cleared.root].created->digest()))
        return fail(ErrorCode::TooMuch,
                    Msg::tr("That includes the project's first line, and would empty the board."),
                    Msg::tr("Give a later time."));
    QJsonObject reply{{"lines", static_cast<qint64>(lines.size())},
                      {"examples", examplesJson(session, lines)},
                      {"preview", args.flag("preview")}};
    if (args.flag("preview") || lines.empty())
        return reply;
    DD_TRY(auto transaction, Transaction::begin(session));
    transaction.recordLines(
        RecordKind::Exclude, lines, {},
        JsonWriter().text("why", "quarantine").text("reason", reason).text("about", args.text("author")));
    DD_CHECK(transaction.commit());
    reply["warning"] = Msg::tr("The lines are off the board, but Git keeps what was pushed. If one held a "
                               "secret, replace that secret.");
    return publishDecision(session, reply);
}

} // namespace

Operations quarantineOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {{"quarantine add",
             "Stop lines from applying to the board; they keep their place in the audit trail",
             Access::Person,
             {{"line", Words, Positional, "Hashes or event ids"},
              {"author", Word, Option,
               "Instead, all that this member wrote; “unverified” means all that nobody signed or approved"},
              {"since", Word, Option, "Only from this date, time or age on, such as 3d"},
              {"reason", Text, Option, "Why, for the history"},
              {"preview", Flag, Option, "Only show what it would take"}},
             quarantineLines}};
}

} // namespace dd
