#include "service/security/quarantine.h"

#include "base/text.h"
#include "reading/changes.h"
#include "reading/moment.h"
#include "service/sync/publishing.h"
#include "service/write/cutoff.h"
#include "service/write/transaction.h"

namespace dd {

namespace {

Result<std::vector<Digest>> linesByAuthor(Session &session, const QuarantineLines &request)
{
    const Projection &projection = session.projection();
    const std::string author = request.author.value_or("");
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
    if (request.since) {
        DD_TRY(since, parseMoment(*request.since, session.now()));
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

Result<std::vector<Digest>> namedLines(Session &session, const QuarantineLines &request)
{
    if (request.author.has_value() == request.lines.has_value() || (request.since && !request.author))
        return fail(ErrorCode::Usage, Msg::tr("Name either lines, or an author and perhaps a time."));
    if (request.author)
        return linesByAuthor(session, request);
    const Events &events = session.projection().shared().order().sequence();
    std::vector<Digest> lines;
    for (const std::string &name : *request.lines) {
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

} // namespace

Result<std::vector<Digest>> chosenLines(Session &session, const QuarantineLines &request)
{
    DD_TRY(auto lines, namedLines(session, request));
    if (!request.except.empty())
        std::erase_if(lines, [&](const Digest &line) { return contains(request.except, toHex(line)); });
    if (const Board &cleared = session.projection().cleared().board();
        cleared.root != NoIndex && contains(lines, cleared.nodes[cleared.root].created->digest()))
        return fail(ErrorCode::TooMuch,
                    Msg::tr("That includes the project's first change, and would empty the board."),
                    Msg::tr("Give a later time."));
    return lines;
}

Result<Quarantined> quarantineLines(AsPerson person, const QuarantineLines &request)
{
    Session &session = person.session();
    DD_TRY(const auto reason, cleanText(Field::Reason, request.reason));
    // A preview needs no key.
    std::optional<Transaction> transaction;
    if (!request.preview) {
        DD_TRY(auto begun, Transaction::begin(session));
        transaction.emplace(std::move(begun));
    }
    const Projection &projection = session.projection();
    DD_TRY(auto lines, chosenLines(session, request));
    std::erase_if(lines,
                  [&](const Digest &line) { return projection.clearance().exclusionOf(line) != nullptr; });
    const Taking taking = Taking::of(session, std::move(lines));
    Quarantined reply{taking.shown(projection)};
    if (!transaction || (taking.lines.empty() && taking.kept.empty()))
        return reply;
    excludeLines(*transaction, projection, taking,
                 JsonWriter()
                     .text("why", "quarantine")
                     .text("reason", reason)
                     .text("about", request.author.value_or("")));
    DD_CHECK(transaction->commit());
    session.takeCaveat();
    reply.warning =
        QString(reply.warning + u' ' +
                Msg::tr("The changes are off the board, but Git keeps what was pushed. If one held "
                        "a secret, replace that secret."))
            .trimmed();
    reply.publication = publishDecision(session);
    return reply;
}

} // namespace dd
