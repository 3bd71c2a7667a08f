#include "service/mandates/watching.h"

#include "base/files.h"
#include "base/text.h"
#include "index/issueindex.h"
#include "service/alarms/alarms.h"
#include "service/mandates/admission.h"

#include <QJsonArray>

namespace dd {

namespace {

constexpr std::string_view EndedMandateNote = "private/ended-mandates";

std::vector<const Mandate *> runningMandates(Session &session)
{
    // Most syncs are spared the cleared view.
    const auto mayLast = [&](const Record *record) { return record->body().number("until") > session.now(); };
    std::vector<const Mandate *> running;
    if (std::ranges::none_of(session.projection().ledger().ofKind(RecordKind::Mandate), mayLast))
        return running;
    for (const Mandate &mandate : session.projection().cleared().orders().mandates()) {
        if (isRunning(session, mandate))
            running.push_back(&mandate);
    }
    return running;
}

enum class Rivalry : std::uint8_t { Ignored, Counts };

/// Whether a notice was there when an earlier mandate was ended, before this one was signed. A person has
/// been told of trouble then, and on a host with no window there is nobody to dismiss it.
bool isOldNews(const Session &session, const Alarm &alarm, const Mandate &mandate)
{
    FlatJson note;
    return !alarm.isFault && std::ranges::any_of(session.notes(EndedMandateNote), [&](const Line &line) {
        return note.read(line.text) && contains(note.texts("open"), alarm.id) &&
               note.number("time") < mandate.record->time;
    });
}

Result<> endOnAlarms(Session &session, Rivalry rivalry)
{
    // A sandbox has nobody to dismiss the notices of what it has mended.
    const bool heedsAll = session.keyring().holdsGatekeeper();
    const std::vector<Alarm> alarms = openAlarms(session);
    QJsonArray open;
    for (const Alarm &alarm : alarms)
        open << qs(alarm.id);
    std::vector<QJsonObject> notes;
    for (const Mandate *mandate :
         alarms.empty() ? std::vector<const Mandate *>() : runningMandates(session)) {
        const auto cause = std::ranges::find_if(alarms, [&](const Alarm &alarm) {
            return (alarm.isFault || heedsAll) && !contains(mandate->alarms, alarm.id) &&
                   (rivalry == Rivalry::Counts || alarm.kind != RivalAlarm) &&
                   !isOldNews(session, alarm, *mandate);
        });
        if (cause != alarms.end())
            notes.push_back({{"mandate", qs(toHex(mandate->record->digest()))},
                             {"alarm", cause->message},
                             {"open", open}});
    }
    for (const QJsonObject &note : notes)
        DD_CHECK(session.addNote(EndedMandateNote, note));
    return {};
}

/// Whether there may be a mandate to end, or progress to admit.
bool needsWatching(Session &session)
{
    const bool isAnyAtHand = !runningMandates(session).empty();
    if (!isAnyAtHand && (!session.index() || session.index()->facts().mandatesEnd <= session.now()))
        return false;
    if (session.keyring().holdsGatekeeper())
        session.projection().want(Wants::Watched);
    return !openAlarms(session).empty() ||
           (session.keyring().holdsGatekeeper() && hasProgressToAdmit(session, runningMandates(session)));
}

Result<> watch(Session &session)
{
    if (session.index() && !session.withEnough([&] { return needsWatching(session); }))
        return {};
    // The gate does not rest on the index.
    if (session.index())
        DD_CHECK(session.widen());
    if (runningMandates(session).empty())
        return {};
    if (session.keyring().holdsGatekeeper()) {
        // The first of two rivals stands even if they come in one fetch.
        DD_CHECK(endOnAlarms(session, Rivalry::Ignored));
        DD_CHECK(admitProgress(session, runningMandates));
    }
    return endOnAlarms(session, Rivalry::Counts);
}

} // namespace

void watchMandates(Session &session)
{
    struct Watched {
        std::uint64_t journalSize = 0;
    };
    const std::uint64_t size = session.store().journal().size();
    if (session.memo<Watched>().journalSize != size && watch(session))
        session.memo<Watched>().journalSize = size;
}

std::optional<QString> alarmThatEnded(const Session &session, const Mandate &mandate)
{
    FlatJson note;
    for (const Line &line : session.notes(EndedMandateNote)) {
        if (note.read(line.text) && digestFromHex(note.text("mandate")) == mandate.record->digest())
            return qs(note.text("alarm"));
    }
    return std::nullopt;
}

Result<> noteEndedElsewhere(Session &session, const QJsonObject &alarmsByMandate)
{
    std::vector<QJsonObject> notes;
    QJsonObject fresh = alarmsByMandate;
    for (const Line &line : session.notes(EndedMandateNote))
        fresh.remove(parseJsonObject(line.text)["mandate"].toString());
    for (const QString &mandate : fresh.keys())
        notes.push_back({{"mandate", mandate}, {"alarm", fresh.value(mandate).toString()}});
    return session.addNotes(EndedMandateNote, std::move(notes));
}

QJsonObject mandatesEndedHere(const Session &session)
{
    QJsonObject ended;
    if (session.notes(EndedMandateNote).empty())
        return ended;
    for (const Mandate &mandate : session.projection().cleared().orders().mandates()) {
        if (const auto alarm =
                mandate.lastsAt(session.now()) ? alarmThatEnded(session, mandate) : std::nullopt)
            ended[qs(toHex(mandate.record->digest()))] = *alarm;
    }
    return ended;
}

bool isRunning(const Session &session, const Mandate &mandate)
{
    return mandate.lastsAt(session.now()) && !alarmThatEnded(session, mandate);
}

} // namespace dd
