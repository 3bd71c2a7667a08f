#include "service/alarms/races.h"

#include "base/files.h"
#include "base/text.h"
#include "service/session/outbox.h"

#include <set>

namespace dd {

namespace {

Alarm raceNotice(std::string_view cause, const QString &message)
{
    return {.id = toHex(digestOf(cause)).substr(0, 12),
            .kind = "decided-at-once",
            .message = message,
            .isFault = false};
}

bool isPublished(Session &session, const Record &record)
{
    return std::ranges::none_of(
        session.store().journal().unpublished(), [&](const UnpublishedLine &unpublished) {
            return !unpublished.wasLost && *unpublished.line.digest == record.digest();
        });
}

} // namespace

std::vector<Alarm> findRaces(Session &session)
{
    std::vector<Alarm> alarms;
    for (const Line &line : session.notes(OvertakenNote))
        alarms.push_back(raceNotice(line.text, parseJsonObject(line.text)["message"].toString()));
    if (session.projection().ledger().ofKind(RecordKind::HoldBack).empty())
        return alarms;

    const DraftDecisions &decisions = draftDecisionsOf(session);
    const auto nameOfSigner = [&](const Record *record) {
        return qs(session.projection().roster().find(record->key)->name);
    };
    const auto isOwn = [&](const Record *record) {
        return std::ranges::count(session.keyring().all(), record->key, &Identity::key) > 0;
    };
    std::set<std::pair<const Record *, const Record *>> seen;
    for (const Line &draft : session.notes(DraftNote)) {
        const Record *rejection = decisions.rejectionOf(*draft.digest);
        const Records releases = rejection ? decisions.releasesOf(*draft.digest) : Records();
        const Record *approval = !releases.empty() ? releases.front()
                                 : rejection       ? decisions.yieldingOf(*draft.digest)
                                                   : nullptr;
        if (!approval || !seen.emplace(rejection, approval).second)
            continue;
        const QString ref =
            qs(refOf(parseJsonObject(draft.text)["intent"].toObject()["issue"].toString().toStdString()));
        const std::string cause =
            std::string(bytesOf(rejection->digest())).append(bytesOf(approval->digest()));
        if (!releases.empty() && isPublished(session, *approval))
            alarms.push_back(raceNotice(
                cause, Msg::tr("%1 rejected the draft on %2 while %3 approved it. The approval was published "
                               "first, so agents can read it. "
                               "To take it off the board, withdraw it in the history of decisions.")
                           .arg(nameOfSigner(rejection), ref, nameOfSigner(approval))));
        else if (releases.empty() && (isOwn(rejection) || isOwn(approval)))
            alarms.push_back(
                raceNotice(cause, Msg::tr("%1 rejected the draft on %2 while %3 approved it. The rejection "
                                          "came first, so nothing of it was published.")
                                      .arg(nameOfSigner(rejection), ref, nameOfSigner(approval))));
    }
    return alarms;
}

std::string noteOfOvertaking(std::string_view id, const QString &message)
{
    return JsonWriter().text("id", id).text("message", message.toStdString()).str();
}

} // namespace dd
