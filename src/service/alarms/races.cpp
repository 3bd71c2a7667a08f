#include "service/alarms/races.h"

#include "base/files.h"
#include "base/text.h"
#include "service/session/outbox.h"
#include "store/approvalssettings.h"

#include <set>

namespace dd {

namespace {

Alarm raceNotice(std::string_view cause, const QString &message)
{
    return {
        .id = toHex(digestOf(cause)).substr(0, 12), .kind = RaceAlarm, .message = message, .isFault = false};
}

bool isPublished(Session &session, const Record &record)
{
    return std::ranges::none_of(
        session.store().journal().unpublished(), [&](const UnpublishedLine &unpublished) {
            return !unpublished.wasLost && *unpublished.line.digest == record.digest();
        });
}

/// Only a branch that has lost the first for a while lets a second through.
void addDoubleRelease(std::vector<Alarm> &alarms, Session &session, const Record &first, const Record &second)
{
    const Roster &roster = session.projection().roster();
    if (isPublished(session, first) && isPublished(session, second))
        alarms.push_back(
            raceNotice(std::string(bytesOf(first.digest())).append(bytesOf(second.digest())),
                       Msg::tr("The draft on %1 went out twice, from %2 and from %3, because the branch had "
                               "lost one approval when the other was "
                               "published. Withdraw one in the history of decisions.")
                           .arg(qs(refOf(first.body().text("issue"))), qs(roster.find(first.key)->name),
                                qs(roster.find(second.key)->name))));
}

} // namespace

std::vector<Alarm> findRaces(Session &session)
{
    std::vector<Alarm> alarms;
    for (const Line &line : session.notes(OvertakenNote))
        alarms.push_back(raceNotice(line.text, parseJsonObject(line.text)["message"].toString()));
    if (!ApprovalsSettings::wasEverOn(session.store().folder()))
        return alarms;
    session.projection().want(Wants::WholeLog);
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
        const Records releases = decisions.releasesOf(*draft.digest);
        if (releases.size() > 1 && isPerson(session.role()) && seen.emplace(releases[0], releases[1]).second)
            addDoubleRelease(alarms, session, *releases[0], *releases[1]);
        const Record *approval = !rejection         ? nullptr
                                 : releases.empty() ? decisions.yieldingOf(*draft.digest)
                                                    : releases.front();
        // On a gatekeeper's machine it would end every mandate, and it concerns only those two.
        if (!approval || (!isOwn(rejection) && !isOwn(approval)) || !seen.emplace(rejection, approval).second)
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
        else if (releases.empty())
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
