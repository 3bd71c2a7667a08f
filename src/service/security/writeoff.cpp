#include "service/security/writeoff.h"

#include "base/text.h"
#include "board/limits.h"
#include "trust/dependencies.h"

#include <set>

namespace dd {

namespace {

struct Losses {
    /// The missing lines, and the people's records that follow a missing one.
    std::vector<Digest> lines;
    /// What those records had cleared, with each line's author.
    std::vector<Digest> salvaged;
    std::vector<std::string> authors;
    /// The links and the like that those records made, unless a later record has changed them.
    std::vector<IssueRecord> records;
    /// How many of those records changed members or policy.
    int governing = 0;
};

Losses findLosses(const Projection &projection)
{
    const Clearance &clearance = projection.clearance();
    std::set<Digest> lost;
    for (const Record *record : clearance.people()) {
        if (record->vouches())
            std::ranges::copy(projection.cleared().missingFrom(*record), std::inserter(lost, lost.end()));
    }
    for (const Roster::Gap &gap : projection.roster().gaps())
        lost.insert(gap.missing);

    const auto isOverruled = [&](const IssueRecord &change) {
        const IssueRecord *current = projection.sharedRecords().find(change.key());
        return current && current->record->time > change.record->time;
    };
    OutdatedLines outdated(projection);
    Losses losses;
    Records stranded = projection.ledger().faulty();
    std::erase_if(stranded, [&](const Record *record) {
        return !isPerson(projection.roster().powerOf(*record)) || clearance.exclusionOf(record->digest());
    });
    std::ranges::sort(stranded, happensBefore);
    for (const Record *record : stranded) {
        lost.insert(record->digest());
        losses.governing +=
            contains(std::array{RecordKind::Grant, RecordKind::Policy, RecordKind::Lift}, record->kind) ? 1
                                                                                                        : 0;
        if (auto change = IssueRecord::read(*record); change && !isOverruled(*change))
            losses.records.push_back(std::move(*change));
        // Without the person's wording, the title that they replaced would pass. It returns to the inbox.
        const bool isCovered = std::ranges::all_of(record->covers, [&](const Digest &line) {
            return contains(losses.salvaged, line) || projection.cleared().hasApplied(line);
        });
        for (std::size_t i = 0; record->vouches() && isCovered && i < record->lines.size(); ++i) {
            const Digest &line = record->lines[i];
            if (!projection.log().find(line) || clearance.lineTrustOf(line).trust >= Trust::Cleared ||
                outdated.contains(line))
                continue;
            const Member *author = clearance.lineTrustIn(*record, i).author;
            losses.salvaged.push_back(line);
            losses.authors.push_back(author ? toHex(author->key) : "");
        }
    }
    std::ranges::copy_if(lost, std::back_inserter(losses.lines),
                         [&](const Digest &line) { return !clearance.exclusionOf(line); });
    return losses;
}

QString warningAbout(const Losses &losses)
{
    return losses.governing == 0
               ? QString()
               : Msg::tr("%n change(s) to members, policy or quarantines must be made again.", nullptr,
                         losses.governing);
}

} // namespace

Taken previewWriteOff(AsPerson person)
{
    const Projection &projection = person.session().projection();
    const Losses losses = findLosses(projection);
    const auto again = static_cast<int>(losses.salvaged.size() + losses.records.size());
    const QString renewed =
        again == 0 ? QString()
                   : Msg::tr("%n change(s) that people signed after the gap are approved again in your name.",
                             nullptr, again);
    const Record *stop = projection.cleared().stoppedAt();
    const QString missing =
        !stop || losses.lines.empty()
            ? QString()
            : Msg::tr("%n change(s) are given up, from what %1 signed on %2 onwards.", nullptr,
                      static_cast<int>(losses.lines.size()))
                  .arg(qs(projection.roster().find(stop->key)->name), isoTime(stop->time).left(10));
    return {.lines = std::ssize(losses.lines),
            .kept = Taking{losses.salvaged}.shown(projection).examples,
            .warning = QStringList{missing, renewed, warningAbout(losses)}.join(u' ').simplified()};
}

Result<Decided> writeOff(AsPerson person, const std::string &reason)
{
    Session &session = person.session();
    DD_TRY(const auto clean, cleanText(Field::Reason, reason));
    (void)fetchFirst(session);
    DD_TRY(auto transaction, Transaction::begin(session));
    const Losses losses = findLosses(session.projection());
    if (losses.lines.empty())
        return Decided();
    transaction.recordLines(RecordKind::Exclude, losses.lines, {},
                            JsonWriter().text("why", "write-off").text("reason", clean));
    transaction.recordLines(RecordKind::Approve, losses.salvaged, losses.authors, {});
    for (const IssueRecord &record : losses.records)
        transaction.addIssueRecord(record);
    DD_CHECK(transaction.commit());
    session.setCaveat(warningAbout(losses));
    return Decided{1, publishDecision(session)};
}

} // namespace dd
