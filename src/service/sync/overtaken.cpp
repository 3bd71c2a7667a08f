#include "service/sync/overtaken.h"

#include "base/text.h"
#include "service/session/outbox.h"
#include "service/sync/trustjudge.h"

namespace dd {

namespace {

bool mayDecideDrafts(const Line &line)
{
    return line.source->kind == SourceKind::Records &&
           (line.text.find(R"("drafts":[)") != std::string_view::npos ||
            line.text.find(R"("stubs":[)") != std::string_view::npos);
}

/// The records of that sort which were written here and have never been on the branch.
HashMap<Digest, Line> decisionsStillHere(Journal &journal)
{
    HashMap<Digest, Line> records;
    for (const auto &[line, wasLost] : journal.unpublished()) {
        if (!wasLost && mayDecideDrafts(line))
            records.emplace(*line.digest, line);
    }
    return records;
}

/// Whether they all come after the part of the journal that an index stands in for.
bool areAllRead(HashMap<Digest, Line> records, Journal &journal)
{
    for (const Line &line : journal.lines(SourceKind::Records))
        records.erase(*line.digest);
    return records.empty();
}

/// Whether any line names a draft that an unpublished record releases, whoever has signed that line.
Result<bool> mayBeOvertaken(Journal &journal)
{
    const HashMap<Digest, Line> here = decisionsStillHere(journal);
    const HashSet<Digest> rejected = here.empty() ? HashSet<Digest>() : draftsRejectedByNote(journal);
    HashSet<std::string> names;
    FlatJson json;
    for (const auto &[digest, line] : here) {
        json.read(line.text);
        for (const std::string_view hex : json.texts("drafts")) {
            const Digest draft = digestFromHex(hex).value_or(Digest{});
            if (rejected.contains(draft))
                return true;
            names.insert({std::string(hex), stubOf(draft)});
        }
    }
    if (names.empty())
        return false;
    // A draft was waiting when it was released, so only what has come since can have decided it.
    if (journal.skipped() && !areAllRead(here, journal))
        DD_CHECK(journal.readAll());
    const auto isNamed = [&](std::string_view name) { return names.contains(std::string(name)); };
    return std::ranges::any_of(journal.lines(SourceKind::Records), [&](const Line &line) {
        return mayDecideDrafts(line) && !here.contains(*line.digest) && json.read(line.text) &&
               (std::ranges::any_of(json.texts("drafts"), isNamed) ||
                std::ranges::any_of(json.texts("stubs"), isNamed));
    });
}

} // namespace

HashSet<Digest> draftsRejectedByNote(const Journal &journal)
{
    HashSet<Digest> drafts;
    for (const SharedRejection &rejection : sharedRejectionsIn(journal))
        drafts.insert(rejection.drafts.begin(), rejection.drafts.end());
    return drafts;
}

Records findOvertaken(const Clearance &clearance, Journal &journal)
{
    const HashMap<Digest, Line> here = decisionsStillHere(journal);
    const HashSet<Digest> rejected = draftsRejectedByNote(journal);
    DraftDecisions decisions;
    decisions.update(clearance);
    const auto isDecidedElsewhere = [&](const Digest &draft) {
        return rejected.contains(draft) || decisions.rejectionOf(draft) ||
               std::ranges::any_of(decisions.releasesOf(draft),
                                   [&](const Record *seal) { return !here.contains(seal->digest()); });
    };
    Records overtaken;
    std::ranges::copy_if(clearance.people(), std::back_inserter(overtaken), [&](const Record *record) {
        return here.contains(record->digest()) &&
               std::ranges::any_of(draftsReleasedBy(*record), isDecidedElsewhere);
    });
    return overtaken;
}

Result<> requireNothingOvertaken(Store &store)
{
    DD_TRY(const bool mayBe, mayBeOvertaken(store.journal()));
    if (!mayBe)
        return {};
    DD_CHECK(store.journal().readAll());
    const auto judge = TrustJudge::of(store);
    const Clearance &clearance = judge->projection().clearance();
    const Records overtaken = findOvertaken(clearance, store.journal());
    if (overtaken.empty())
        return {};
    return fail(ErrorCode::Overtaken,
                Msg::tr("%1 approved a draft here that has meanwhile been decided on another machine, so "
                        "nothing was published.")
                    .arg(qs(clearance.roster().find(overtaken.front()->key)->name)),
                Remedy::TakeBackApproval);
}

} // namespace dd
