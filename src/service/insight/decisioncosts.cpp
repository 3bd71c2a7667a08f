#include "service/insight/decisioncosts.h"

#include "base/text.h"
#include "service/session/outbox.h"

#include <set>

namespace dd {

namespace {

/// The records that one click has signed.
struct Act {
    std::set<std::string> refs;
    std::int64_t time = 0, askedAt = 0;
};

bool decidesOnWork(const Record &record)
{
    using enum RecordKind;
    if (record.kind == Seal)
        return record.namesAuthors;
    if (record.kind == Exclude)
        return record.body().text("why") == "reject";
    return contains(std::array{Approve, Settle, SendBack, Adopt, Mandate}, record.kind) &&
           !record.body().flag("automatic");
}

void addTo(Act &act, const Record &record, const Projection &projection,
           const HashMap<Digest, std::int64_t> &draftTimes)
{
    act.time = record.time;
    for (const Digest &draft : draftsReleasedBy(record))
        act.askedAt = std::max(act.askedAt, valueOr(draftTimes, draft));
    for (const Digest &line : record.kind == RecordKind::Seal || record.kind == RecordKind::Mandate
                                  ? std::vector<Digest>()
                                  : record.lines) {
        const Event *event = projection.log().find(line);
        const Record *other = projection.ledger().find(line);
        act.askedAt = std::max(act.askedAt, event   ? timeOfId(event->id).value_or(0)
                                            : other ? other->time
                                                    : 0);
    }
    const FlatJson body = record.body();
    std::ranges::transform(body.texts("issues"), std::inserter(act.refs, act.refs.end()), refOf);
    if (!body.text("issue").empty())
        act.refs.insert(refOf(body.text("issue")));
}

} // namespace

HashMap<std::string, DecisionCost> decisionCosts(Session &session)
{
    HashMap<Digest, std::int64_t> draftTimes;
    for (const Draft &draft : readDrafts(session, WhichDrafts::All))
        draftTimes[draft.digest] = draft.time;
    HashMap<std::string, DecisionCost> costs;
    const auto count = [&](const Act &act) {
        for (const std::string &ref : act.refs) {
            DecisionCost &cost = costs[ref];
            cost.decisions += 1.0 / static_cast<double>(act.refs.size());
            cost.waited += act.askedAt == 0 ? 0 : std::max<std::int64_t>(act.time - act.askedAt, 0);
        }
    };
    std::map<PublicKey, Act> latest;
    for (const Record *record : session.projection().clearance().people()) {
        Act &act = latest[record->key];
        if (record->part < 2)
            count(std::exchange(act, {}));
        if (decidesOnWork(*record))
            addTo(act, *record, session.projection(), draftTimes);
    }
    for (const auto &[key, act] : latest)
        count(act);
    return costs;
}

} // namespace dd
