#include "service/write/cutoff.h"

#include "base/text.h"
#include "log/flatjson.h"
#include "reading/moment.h"

#include <set>

namespace dd {

namespace {

QStringList effectsOfVoiding(const Projection &projection, const Records &decisions)
{
    QStringList effects;
    for (const Record *record : decisions) {
        const Member *member = projection.roster().find(record->keyUnder("member"));
        if ((record->kind == RecordKind::Grant || record->kind == RecordKind::Ticket) && member)
            effects << Msg::tr("%1 must be let in again.").arg(qs(member->name));
        else if (record->kind == RecordKind::Revoke && member)
            effects << Msg::tr("%1 is no longer revoked.").arg(qs(member->name));
        else if (record->kind == RecordKind::Policy)
            effects << Msg::tr("The policy goes back to what it was.");
        else if (record->purges)
            effects << Msg::tr(
                "What it purged stays erased, so the gatekeeper's view may stop until you write that off.");
        else if (record->kind == RecordKind::Exclude)
            effects << Msg::tr("What it rejected, withdrew or quarantined comes back.");
        else if (record->vouches())
            effects << Msg::tr("What it approved returns to the inbox.");
    }
    effects.removeDuplicates();
    return effects;
}

} // namespace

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
            for (const Line &later : all.subspan(session.store().journal().positionAfter(
                     kind, static_cast<std::uint64_t>(note.number(key)))))
                lines.insert(*later.digest);
        }
        break;
    }
    return lines;
}

Result<CutOff> CutOff::of(Session &session, const PublicKey &key, const std::optional<QString> &since)
{
    const Projection &projection = session.projection();
    DD_TRY(const std::int64_t time,
           since ? parseMoment(*since, session.now()) : std::numeric_limits<std::int64_t>::max());
    const HashSet<Digest> recent = since ? arrivedSince(session, time) : HashSet<Digest>();
    CutOff cut;
    HashSet<Digest> later;
    std::set<Digest> tips;
    std::vector<Digest> lines;
    bool keepsFounding = false;
    // Each comes after its predecessor, and what follows a late record is late whatever it claims.
    for (const Record *record : projection.ledger().complete()) {
        if (const Member *signer = projection.roster().find(record->key);
            (signer ? signer->key : record->key) != key)
            continue;
        if (record->time < time && !recent.contains(record->digest()) && !later.contains(record->prev)) {
            keepsFounding =
                keepsFounding || record->kind == RecordKind::Root || record->kind == RecordKind::TakeOver;
            tips.erase(record->prev);
            tips.insert(record->digest());
            continue;
        }
        later.insert(record->digest());
        if (isPerson(projection.roster().powerOf(*record)) &&
            (hasTrait(record->kind, RecordTraits::IsDecision) || record->namesAuthors))
            cut.decisions.push_back(record);
        if (record->kind == RecordKind::Seal && !record->namesAuthors) {
            std::ranges::copy_if(record->lines, std::back_inserter(lines), [&](const Digest &line) {
                return projection.clearance().lineTrustOf(line).record == record &&
                       !projection.clearance().exclusionOf(line);
            });
        }
    }
    if (projection.roster().wasRoot(key) && !keepsFounding)
        return fail(
            ErrorCode::TooMuch,
            Msg::tr(
                "That time is before this key became the founder's here, so all that it signed would go."),
            Msg::tr("Give a later time."));
    cut.tips.assign(tips.begin(), tips.end());
    cut.taking = Taking::of(session, std::move(lines));
    return cut;
}

JsonWriter CutOff::fields() const
{
    std::vector<Digest> spared;
    std::ranges::transform(taking.kept, std::back_inserter(spared), &Event::digest);
    JsonWriter json = JsonWriter().digests("lines", tips);
    return spared.empty() ? json : json.digests("spares", spared);
}

Taken CutOff::shown(const Projection &projection) const
{
    Taken taken = taking.shown(projection);
    QStringList sentences = effectsOfVoiding(projection, decisions);
    if (!decisions.empty())
        sentences.prepend(Msg::tr("%n decision(s) of that key no longer count.", nullptr,
                                  static_cast<int>(decisions.size())));
    taken.warning = QString(taken.warning + u' ' + sentences.join(u' ')).trimmed();
    return taken;
}

} // namespace dd
