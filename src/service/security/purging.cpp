#include "service/security/purging.h"

#include "board/limits.h"
#include "log/media.h"
#include "service/write/standins.h"
#include "store/tidying.h"

namespace dd {

namespace {

/// Not translated, so that a later purge knows a stand-in in any language.
constexpr std::string_view PurgedName = "(purged)";

bool isMembersRecord(const Projection &projection, const Digest &line)
{
    const Record *record = projection.ledger().find(line);
    return record && record->isSigned() && projection.roster().find(record->key);
}

Result<std::vector<Digest>> linesToPurge(Session &session, const QuarantineLines &request)
{
    const Projection &projection = session.projection();
    std::vector<Digest> lines;
    if (request.lines || request.author || request.since) {
        DD_TRY(lines, chosenLines(session, request));
    }
    const auto isMembers = [&](const Digest &line) { return isMembersRecord(projection, line); };
    if (request.lines && std::ranges::any_of(lines, isMembers))
        return fail(ErrorCode::TooMuch,
                    Msg::tr("A member's record cannot be purged, since later records rest on it."),
                    Msg::tr("Quarantine it instead."));
    // Keys that were never enrolled can sign without end.
    if (request.author == "unverified" && !request.since) {
        for (const Line &line : session.store().journal().lines(SourceKind::Records)) {
            const Record *record = projection.ledger().find(*line.digest);
            if (record && record->isSigned() &&
                projection.clearance().lineTrustOf(*line.digest).trust == Trust::Unverified)
                lines.push_back(*line.digest);
        }
    }
    HashSet<Digest> seen;
    std::erase_if(lines, [&](const Digest &line) {
        return isMembers(line) || projection.clearance().isPurged(line) || !seen.insert(line).second;
    });
    return lines;
}

/// The images that only these lines attach.
std::vector<Digest> imagesOf(Session &session, const HashSet<Digest> &lines)
{
    HashSet<std::string> going, staying;
    for (const Event *event : session.projection().log().events()) {
        if (event->readable() && event->action == Action::AddAttachment)
            (lines.contains(event->digest()) ? going : staying).insert(imagePathOf(*event));
    }
    std::vector<Digest> images;
    for (const Line &file : session.store().journal().lines(SourceKind::Media)) {
        if (going.contains(file.source->path) && !staying.contains(file.source->path))
            images.push_back(*file.digest);
    }
    return images;
}

QString warningAbout(Session &session, const Taking &taking)
{
    const Projection &projection = session.projection();
    QStringList sentences;
    if (!taking.kept.empty())
        sentences << Msg::tr("What other work rests on stays, under the name “(purged)”.");
    if (projection.roster().policy().holdsUnsigned &&
        std::ranges::any_of(taking.kept, [&](const Event *creation) {
            return !projection.cleared().hasApplied(creation->digest());
        }))
        sentences << Msg::tr("It is unsigned, and so is off the board until you approve it in the inbox.");
    Journal &journal = session.store().journal();
    const auto junk =
        std::ranges::count_if(projection.log().corrupt(),
                              [&](const Event *event) { return !journal.isDropped(event->line); }) +
        std::ranges::count_if(projection.ledger().faulty(), [&](const Record *record) {
            return !record->isSigned() && !journal.isDropped(record->line);
        });
    if (junk > 0)
        sentences << Msg::tr("At least %n corrupt or forged change(s) leave the branch too.", nullptr,
                             static_cast<int>(junk));
    return sentences.join(u' ');
}

void writePurge(Session &session, Transaction &transaction, Taking taking, const JsonWriter &fields)
{
    const Projection &projection = session.projection();
    std::map<Digest, std::string> texts;
    for (const Event *creation : taking.kept) {
        taking.lines.push_back(creation->digest());
        texts[creation->digest()] = PurgedName;
    }
    const HashSet<Digest> erased(taking.lines.begin(), taking.lines.end());
    std::vector<std::string> sealed;
    for (StandIn &standIn : standInsFor(projection, erased, texts, session.identity().actor)) {
        // Purging must not clear what nobody has approved.
        if (standIn.isReworded && !projection.cleared().hasApplied(standIn.original->digest()))
            transaction.note(eventLogPath("purged", "purged"), std::move(standIn.line));
        else
            sealed.push_back(std::move(standIn.line));
    }
    std::ranges::copy(imagesOf(session, erased), std::back_inserter(taking.lines));
    transaction.followsReview();
    transaction.recordLines(RecordKind::Exclude, taking.lines, {}, fields);
    transaction.sealAs(session.identity().actor, std::move(sealed), {});
}

} // namespace

Result<Quarantined> purgeLines(AsOwner owner, const QuarantineLines &request)
{
    Session &session = owner.session();
    DD_TRY(const auto reason, cleanText(Field::Reason, request.reason));
    DD_TRY(auto transaction, Transaction::begin(session));
    DD_TRY(auto lines, linesToPurge(session, request));
    Taking taking = Taking::of(session, std::move(lines));
    // A stand-in's own stand-in would be the same line, and so be purged with it.
    std::erase_if(taking.kept, [](const Event *creation) { return creation->text == PurgedName; });
    Quarantined reply{taking.shown(session.projection())};
    reply.lines += std::ssize(taking.kept);
    reply.warning = warningAbout(session, taking);
    if (request.preview)
        return reply;

    // To version 0.1.0 this is a quarantine.
    writePurge(session, transaction, taking,
               JsonWriter()
                   .text("why", "quarantine")
                   .flag("purge", true)
                   .text("reason", reason)
                   .text("about", request.author.value_or("")));
    transaction.note(TidyNote, std::string(TidyJunk));
    DD_CHECK(transaction.commit());
    session.takeCaveat();
    // The reply must not repeat a secret into a log.
    reply.examples.clear();
    reply.kept.clear();
    reply.alsoGone.clear();
    if (reply.lines > 0)
        reply.warning =
            QString(reply.warning + u' ' +
                    Msg::tr("The changes are purged, but Git's history still has what was pushed. "
                            "If one held a secret, replace that secret."))
                .trimmed();
    reply.publication = publishDecision(session);
    return reply;
}

} // namespace dd
