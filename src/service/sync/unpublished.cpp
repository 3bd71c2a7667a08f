#include "service/sync/unpublished.h"

#include "base/text.h"
#include "board/limits.h"
#include "log/ids.h"
#include "log/media.h"
#include "reading/changes.h"
#include "service/sync/publishing.h"
#include "service/sync/resigning.h"
#include "service/write/adoption.h"
#include "trust/scanner.h"

namespace dd {

namespace {

/// A write in the journal: an event with its seal, or a record that gives a reason.
struct Written {
    Line line;
    const Event *event = nullptr;
    const Record *record = nullptr;
};

std::vector<Written> writesOf(Session &session)
{
    const Projection &projection = session.projection();
    const std::vector<Line> lines = linesWrittenHere(session.store());
    HashMap<Digest, const Record *> seals;
    std::vector<Written> writes;
    for (const Line &line : lines) {
        const Record *record = projection.ledger().find(*line.digest);
        if (record && record->kind == RecordKind::Seal) {
            for (const Digest &sealed : record->lines)
                seals[sealed] = record;
        }
    }
    for (const Line &line : lines) {
        const Event *event = projection.log().find(*line.digest);
        const Record *record = projection.ledger().find(*line.digest);
        // Writers and stand-ins are introduced by events that say nothing.
        if (event && event->readable() && event->action != Action::CreateContributor &&
            seals.contains(*line.digest))
            writes.push_back({line, event, seals[*line.digest]});
        else if (record && !record->body().text("reason").empty())
            writes.push_back({line, nullptr, record});
    }
    return writes;
}

UnpublishedWrite shown(Session &session, const Written &write)
{
    const Change change = write.event
                              ? describeWithSubject(*write.event, session.projection().proposed().board())
                              : Change{Msg::tr("Reason"), qs(write.record->body().text("reason"))};
    const std::vector<Identity> local = session.keyring().all();
    const auto signer = std::ranges::find(local, write.record->key, &Identity::key);
    return {.id = qs(toHex(*write.line.digest)).left(12),
            .what = change.what,
            .text = change.text,
            .issue = write.event && !write.event->node().empty() ? qs(refOf(write.event->node())) : QString(),
            .signer = signer == local.end() ? QString() : qs(signer->actor.name),
            .isOwn = write.record->key == session.identity().key,
            .looksSecret = std::ranges::count(scanText(change.text), Finding::Secret, &Finding::kind) > 0};
}

Result<> requireOwn(Session &session, const Written &write)
{
    const UnpublishedWrite described = shown(session, write);
    if (described.isOwn)
        return {};
    return fail(
        ErrorCode::NotAllowed,
        Msg::tr("The write %1 is signed by %2, so nothing was changed.").arg(described.id, described.signer),
        Msg::tr("That identity has to discard or reword it."));
}

Result<Written> findOwn(Session &session, const std::vector<Written> &writes, const std::string &id)
{
    const auto isNamed = [&](const Written &write) { return toHex(*write.line.digest).starts_with(id); };
    if (id.size() < 4 || std::ranges::count_if(writes, isNamed) != 1)
        return fail(ErrorCode::NotUnpublished,
                    Msg::tr("No single unpublished write has the id “%1”.").arg(shortened(qs(id), 80)),
                    Remedy::ListUnpublished);
    const Written &write = *std::ranges::find_if(writes, isNamed);
    DD_CHECK(requireOwn(session, write));
    return write;
}

/// A person's title that hides an agent's must stay, or the agent's would reach the gatekeeper after all.
Result<> requireNoCover(Session &session, const Written &write)
{
    for (const Record *record : session.projection().clearance().people()) {
        if (contains(record->covers, *write.line.digest) ||
            (record->kind == RecordKind::Exclude &&
             contains(record->digestsUnder("retitled"), *write.line.digest)))
            return fail(ErrorCode::RestsOnIt,
                        Msg::tr("That title replaces one that you did not approve, so nothing was changed."),
                        Msg::tr("Reword it instead."));
    }
    return {};
}

/// The gatekeeper was told that its drafts went out as they were.
void correctOutbox(Session &session, Resigning &resigning, const Written &write, DraftOutcome outcome)
{
    if (const std::vector<Digest> drafts = draftsReleasedBy(*write.record); !drafts.empty())
        resigning.note(noteOfDecision(session, drafts, outcome, {}));
}

std::string withReason(const Record &record, std::string_view reason)
{
    const std::string old = R"("reason":)" + JsonWriter::quoted(record.body().text("reason"));
    std::string text(record.line.text);
    return text.replace(text.find(old), old.size(), R"("reason":)" + JsonWriter::quoted(reason));
}

std::optional<Field> fieldOf(const Event &event)
{
    switch (event.action) {
    case Action::AddComment:
    case Action::EditComment: return Field::Comment;
    case Action::EditDescription:
    case Action::EditGoalDescription: return Field::IssueDescription;
    case Action::CreateTag: return Field::Tag;
    case Action::AddIssue:
    case Action::AddLane:
    case Action::AddBoard:
    case Action::EditTitle:
    case Action::CreateGoal:
    case Action::RenameGoal: return Field::Title;
    default: return std::nullopt;
    }
}

Result<std::string> reworded(Session &session, const Written &write, const std::string &given)
{
    const std::optional<Field> field = write.event ? fieldOf(*write.event) : Field::Reason;
    if (!field)
        return fail(ErrorCode::Usage, Msg::tr("That write has no text to reword."),
                    Msg::tr("Discard it instead."));
    DD_TRY(const std::string text, cleanText(*field, given));
    if (!write.event)
        return withReason(*write.record, text);
    Event event = *write.event;
    event.text = text;
    if (isPerson(session.role()))
        DD_CHECK(requireNothingAdoptedUnseen(session.projection(), {&event}, false));
    return formatEvent(event.id, event.parent, event.action, payloadOf(event));
}

} // namespace

std::vector<UnpublishedWrite> listUnpublished(Session &session)
{
    std::vector<UnpublishedWrite> list;
    for (const Written &write : writesOf(session))
        list.push_back(shown(session, write));
    return list;
}

Result<std::vector<UnpublishedWrite>> discardUnpublished(Session &session, const std::string &id)
{
    DD_TRY(auto resigning, Resigning::begin(session));
    const std::vector<Written> writes = writesOf(session);
    DD_TRY(const Written chosen, findOwn(session, writes, id));
    DD_CHECK(requireNoCover(session, chosen));
    const Actor &self = session.identity().actor;
    std::vector<UnpublishedWrite> discarded;
    HashSet<std::string_view> created;
    for (const Written &write : writes) {
        const Event *event = write.event;
        if (*write.line.digest != *chosen.line.digest &&
            !(event && (created.contains(event->subject) || created.contains(event->other))))
            continue;
        DD_CHECK(requireOwn(session, write));
        discarded.push_back(shown(session, write));
        if (event && event->spec().creates)
            created.insert(event->subject);
        if (event && event->action == Action::AddAttachment)
            resigning.dropImage(*event);
        // Later events name this one as their parent, so one that changes nothing takes its id.
        resigning.replace(write.line,
                          event ? formatEvent(event->id, event->parent, Action::CreateContributor,
                                              JsonWriter().text("id", self.id).text("name", self.name))
                                : withReason(*write.record, ""));
    }
    const auto isLeft = [&](const Written &write) {
        return write.record == chosen.record && !contains(discarded, shown(session, write));
    };
    correctOutbox(session, resigning, chosen,
                  std::ranges::any_of(writes, isLeft) ? DraftOutcome::Edited : DraftOutcome::Rejected);
    DD_CHECK(resigning.commit());
    return discarded;
}

Result<UnpublishedWrite> rewordUnpublished(Session &session, const std::string &id, const std::string &text)
{
    DD_TRY(auto resigning, Resigning::begin(session));
    DD_TRY(const Written chosen, findOwn(session, writesOf(session), id));
    DD_TRY(std::string line, reworded(session, chosen, text));
    UnpublishedWrite now = shown(session, chosen);
    const Digest before = *chosen.line.digest;
    resigning.replace(chosen.line, std::move(line));
    correctOutbox(session, resigning, chosen, DraftOutcome::Edited);
    DD_CHECK(resigning.commit());
    const QString newId = qs(toHex(resigning.successorOf(before))).left(12);
    for (UnpublishedWrite &write : listUnpublished(session)) {
        if (write.id == newId)
            now = std::move(write);
    }
    return now;
}

} // namespace dd
